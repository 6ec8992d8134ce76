"""The course as a learner meets it: in real JupyterLab, with a learner's habits."""

import re

import pytest
from playwright.sync_api import expect

from adaboost_lesson.course import NOTEBOOKS
from tests.lab import NOTEBOOK, command, differ, explorer, jupyter, picture, press, run_all, wait_for_kernel

ROUNDS = "from adaboost_lesson.widgets import *\nrounds_explorer(data='penguins')"


def caption(box):
    return box.locator(".ada-caption")


def settle(page):
    page.wait_for_timeout(500)
    wait_for_kernel(page)


def drag(page, box, shares):
    track = box.locator(".noUi-base").first.bounding_box()
    box.get_by_role("slider").first.hover()
    page.mouse.down()
    for share in shares:
        page.mouse.move(track["x"] + share * track["width"], track["y"], steps=15)
    page.mouse.up()


def test_sliders_change_their_own_picture_and_no_other(lab):
    with lab.open([ROUNDS, ROUNDS], height=1400) as page:
        first, second = explorer(page, 0), explorer(page, 1)
        start = picture(first)
        press(first, "ArrowRight")
        expect(caption(first)).to_contain_text("Round 2:")
        moved = picture(first)
        assert differ(start, moved)
        first.locator(".widget-readout").nth(1).fill("1")
        page.keyboard.press("Enter")
        expect(caption(first)).to_contain_text("With T = 1")
        assert differ(moved, picture(first)) and differ(start, picture(first))
        expect(caption(second)).to_contain_text("Round 1:")
        assert not differ(start, picture(second))


def test_play_advances_pause_stops_and_a_wild_drag_wins(lab):
    with lab.open([ROUNDS]) as page:
        box = explorer(page)
        box.get_by_role("button", name="Play").press("Enter")
        expect(caption(box)).to_contain_text(re.compile(r"Round [2-9]"))
        box.get_by_role("button", name="Pause").click()
        settle(page)
        paused, told = picture(box), caption(box).inner_text()
        page.wait_for_timeout(2500)
        assert caption(box).inner_text() == told and not differ(paused, picture(box))

        box.get_by_role("button", name="Play").click()
        drag(page, box, [0.9, 0.1, 0.8, 0.2, 0.5])
        settle(page)
        expect(box.get_by_role("button", name="Play")).to_be_visible()
        expect(caption(box)).to_contain_text(f"Round {box.locator('.widget-readout').first.inner_text()}:")


def test_a_dense_screen_gets_a_sharp_picture_and_a_projector_a_large_one(lab):
    with lab.open([ROUNDS], density=2, dark=True, width=1700) as page:
        press(explorer(page), "ArrowRight")
        image = "document.querySelector('.ada-picture canvas')"
        expect(caption(explorer(page))).to_contain_text("Round 2:")
        page.wait_for_function(f"{image}.width === 2 * {image}.clientWidth")
        expect(caption(explorer(page))).to_have_css("color", re.compile(r"rgba?\(255, 255, 255"))
        page.evaluate(
            f"{NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code: 'projector()'}}).done"
        )
        page.wait_for_function(f"{image}.clientWidth > 1100 && {image}.width === 2 * {image}.clientWidth")


def test_a_restart_a_save_and_a_reload_leave_no_dead_end(lab):
    with lab.open(
        [ROUNDS, "from adaboost_lesson.exercises import *\nexercise('second_round_error')"]
    ) as page:
        page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
        wait_for_kernel(page)
        expect(explorer(page)).to_contain_text("Run the cell again")
        command(page, "docmanager:save")
        assert "vnd.jupyter.widget" not in page.path.read_text(encoding="utf-8")
        page.reload()
        expect(page.get_by_text("choose Run ▸ Run All Cells").first).to_be_visible()
        expect(page.get_by_text("model not found")).to_have_count(0)
        wait_for_kernel(page)
        run_all(page)
        press(explorer(page), "ArrowRight")
        expect(caption(explorer(page))).to_contain_text("Round 2:")


def test_a_long_fit_shows_progress_and_can_be_interrupted(lab):
    fit = "from adaboost_lesson import boost, data\nboost(*data.moons(500_000, noise=0.1), 100_000)"
    with lab.open([fit, ROUNDS], run=False) as page:
        page.evaluate("void jupyterapp.commands.execute('notebook:run-cell-and-select-next')")
        expect(page.locator(".jp-OutputArea").get_by_text("Boosting")).to_be_visible()
        command(page, "notebook:interrupt-kernel")
        expect(page.locator(".jp-OutputArea").get_by_text("KeyboardInterrupt").first).to_be_visible()
        wait_for_kernel(page)  # which drops the cells that reach it while it reports an error
        command(page, "notebook:run-cell")
        expect(caption(explorer(page))).to_contain_text("Round 1:")
        command(page, "docmanager:save")
        saved = page.path.read_text(encoding="utf-8")
        assert "KeyboardInterrupt" in saved and "vnd.jupyter.widget" not in saved


def test_the_command_opens_the_first_lesson_behind_a_token(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    with jupyter(browser, ("adaboost_lesson.cli",)) as lab, browser.new_context() as context:
        assert lab.info["token"] and lab.info["hostname"] in ("localhost", "127.0.0.1")
        assert context.request.get(f"{lab.info['url']}api/contents").status == 403
        page = context.new_page()
        page.goto(f"{lab.info['url']}?token={lab.info['token']}")
        expect(page.get_by_role("heading", name="0. Start here")).to_be_visible()


@pytest.mark.parametrize(("server", "route"), [("jupyterlab", None), ("notebook", "notebooks")])
def test_lesson_three_in_lab_and_in_notebook_seven(browser, server, route):
    with (
        jupyter(browser, (server,)) as lab,
        lab.open(NOTEBOOKS / "03_adaboost_by_hand.ipynb", route=route) as page,
    ):
        expect(page.locator(".jp-OutputArea").get_by_text("scores:")).to_contain_text("+2.00 +0.15 -0.70")
        press(explorer(page), "ArrowRight", times=2)
        expect(caption(explorer(page))).to_contain_text("α₃ = 0.923")
