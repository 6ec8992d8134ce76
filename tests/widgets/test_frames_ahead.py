"""Frames that are painted ahead, in real JupyterLab: they are right and bounded, and the painting stops."""

import json
import re
from functools import partial

from playwright.sync_api import expect

from tests.lab import NOTEBOOK, command, explorer, press, run_all, wait_for_kernel

# The caption spells out everything that the frame was painted from.
SPELT_OUT = """
import asyncio, time
from adaboost_lesson import projector
from adaboost_lesson.figures.painter import Drawing
from adaboost_lesson.figures.scene import projector_on, scene
from adaboost_lesson.figures.theme import panels
from adaboost_lesson.widgets.controls import Held, menu, slider, tick
from adaboost_lesson.widgets.explorer import Explorer
from adaboost_lesson.widgets.play import Play
import ipywidgets as ui

painted = []

@scene
def spelt_out():
    figure, (ax,) = panels(size=(700, 120))
    label = ax.text(0, 0.5, "")

    def update(t=0, p=0.5, name="a", flip=False, points=0):
        painted.append(t)
        label.set_text(f"t={t} p={p:.2f} {name} {flip} points={points} large={projector_on()}")
        return label.get_text()

    return Drawing(figure, update, [label])

points, more = Held(value=0), ui.Button(description="Add")
more.on_click(lambda _: (time.sleep(1), setattr(points, "value", points.value + 1)))
e = Explorer(
    spelt_out(), play=PLAY, extras=[more], t=slider("t", 0, 0, LAST), p=slider("p", 0.3, 0.1, 0.9, 0.1),
    name=menu("name", "a", "abc"), flip=tick("flip"), points=points,
)
e
"""
WATCH = """() => {
    const caption = document.querySelector(".ada-caption");
    window.told = [];
    new MutationObserver(() => told.push(caption.textContent)).observe(caption, { childList: true });
    Object.assign(window, { jpegs: [], bitmaps: [], received: 0, receivedAt: performance.now() });
    window.Blob = class extends Blob {
        constructor(parts, options) {
            super(parts, options);
            if (options?.type !== "image/jpeg") return;
            jpegs.push(new WeakRef(this)), received++, (receivedAt = performance.now());
        }
    };
    const decode = createImageBitmap;
    window.createImageBitmap = (jpeg) => decode(jpeg).then((bitmap) => (bitmaps.push(bitmap), bitmap));
}"""


def cell(last=20, play="Play(seconds=0.3, fastest=0.3)"):
    return SPELT_OUT.replace("LAST", str(last)).replace("PLAY", play)


def watched(page):
    box = explorer(page)
    expect(box.locator(".ada-caption")).to_contain_text("t=")
    page.evaluate(WATCH)
    return box, box.locator(".ada-caption")


def quiet(page):
    """Wait until no frame has come for a while, and return how many have."""
    page.evaluate("receivedAt = performance.now()")
    idle = f"{NOTEBOOK}.sessionContext.session.kernel.status === 'idle'"
    page.wait_for_function(f"performance.now() - receivedAt > 1500 && {idle}", polling=200)
    return page.evaluate("received")


def start(page, code):
    page.evaluate(f"code => void {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{code}})", code)


def value(page, expression):
    ask = f"""async (it) => {{
        const request = {{ code: "", user_expressions: {{ it }} }};
        const reply = await {NOTEBOOK}.sessionContext.session.kernel.requestExecute(request).done;
        return reply.content.user_expressions.it.data["text/plain"];
    }}"""
    return json.loads(page.evaluate(ask, expression))


def interrupt(page):
    page.evaluate(f"{NOTEBOOK}.sessionContext.session.kernel.interrupt()")
    wait_for_kernel(page)


def test_a_foreseen_move_needs_no_kernel_and_no_frame_is_stale(lab):
    with lab.open([cell()]) as page:
        box, caption = watched(page)
        quiet(page)
        start(page, "time.sleep(300)")
        press(box, "ArrowRight", slider=1)
        expect(caption).to_contain_text("t=0 p=0.40")
        press(box, "ArrowLeft", slider=1)
        press(box, "ArrowRight", times=3)
        expect(caption).to_contain_text("t=3 p=0.30 a False")

        page.evaluate("told.length = 0")
        box.get_by_role("combobox").select_option("c")
        press(box, "ArrowRight", times=2)
        page.wait_for_timeout(500)
        assert page.evaluate("told") == []  # it holds t=4 and t=5, but of the other data
        interrupt(page)
        expect(caption).to_contain_text("t=5 p=0.30 c False")
        assert all(" c " in words for words in page.evaluate("told")) and value(page, "e.main.value") == 5

        def add():
            box.get_by_role("button", name="Add").click()

        def enlarge():
            start(page, "projector()")
            expect(box).to_have_class(re.compile("ada-large"))
            expect(caption).to_contain_text("large=True")

        for t, change, sign in ((7, add, "points=1"), (9, enlarge, "large=True")):
            quiet(page)
            change()
            page.evaluate("told.length = 0")
            press(box, "ArrowRight", times=2)
            expect(caption).to_contain_text(re.compile(f"t={t} .*{sign}"))
            assert all(sign in words for words in page.evaluate("told"))

        start(page, "e.controls['name'].options = 'xyz'; e.controls['name'].value = 'z'; e.main.value = 2")
        expect(caption).to_contain_text("t=2 p=0.30 z")
        box.locator(".widget-readout").nth(1).fill("0.8")
        page.keyboard.press("Enter")
        expect(caption).to_contain_text("t=2 p=0.80 z")


def test_the_pointer_and_the_focus_tell_what_to_paint_next(lab):
    with lab.open([cell(3000)]) as page:
        box, caption = watched(page)
        readout, rail = box.locator(".widget-readout").first, box.locator(".noUi-base").first.bounding_box()
        x, y = round(rail["x"] + 0.7 * rail["width"]), rail["y"] + 2

        def without_the_kernel(*moves):
            quiet(page)
            start(page, "time.sleep(300)")
            for move in moves:
                before = caption.inner_text()
                move()
                expect(caption).not_to_have_text(before)
                expect(caption).to_contain_text(f"t={readout.inner_text()} ")
            interrupt(page)

        page.mouse.move(x, y)
        without_the_kernel(lambda: page.mouse.click(x, y))
        assert abs(int(readout.inner_text()) - 2100) < 30

        expect(box.locator(".noUi-state-tap")).to_have_count(0)  # until then it ignores the pointer
        page.mouse.move(x + 3, y)  # the handle, off its centre
        page.mouse.down()
        without_the_kernel(*(partial(page.mouse.move, x + by, y) for by in (1, -2, 7)))
        page.mouse.up()

        box.get_by_role("combobox").focus()
        without_the_kernel(lambda: box.get_by_role("combobox").select_option("c"))
        expect(caption).to_contain_text(" c ")


def test_a_second_view_gets_the_frames_that_went_to_the_first(lab):
    with lab.open([cell(), "print('\\n' * 200)", "e"], run=False) as page:
        command(page, "notebook:run-cell-and-select-next")
        watched(page)
        quiet(page)
        for _ in range(2):
            command(page, "notebook:run-cell-and-select-next")
        second = explorer(page, 1)
        expect(second.locator(".ada-caption")).to_contain_text("t=0 ")
        press(second, "End")
        expect(second.locator(".ada-caption")).to_contain_text("t=20 ")


def test_pause_and_step_give_one_step_and_the_kernel_hears_of_it(lab):
    with lab.open([cell(200)]) as page:
        box, caption = watched(page)
        play, step = box.locator(".ada-play"), box.get_by_role("button", name="Step")
        for wait in (150, 250, 350):
            play.click()
            page.wait_for_timeout(wait)
            play.click()
            t = int(box.locator(".widget-readout").first.inner_text())
            expect(caption).to_contain_text(f"t={t} ")
            step.click()
            expect(caption).to_contain_text(f"t={t + 1} ")
        step.click(click_count=3)
        expect(caption).to_contain_text(f"t={t + 4} ")
        quiet(page)
        assert value(page, "e.state()['t']") == t + 4

        start(page, "e.main.value = 199")
        expect(caption).to_contain_text("t=199 ")
        play.click()
        expect(caption).to_contain_text("t=200 ")
        expect(play).to_have_text("Play")
        step.click()
        expect(caption).to_contain_text("t=0 ")


def test_step_goes_by_stages_from_before_the_first_round(lab):
    code = "from adaboost_lesson.widgets import *\ne = rounds_explorer(rounds=3, from_start=True)\ne"
    with lab.open([code]) as page:
        box = explorer(page)
        expect(box).to_contain_text("Before round 1")
        for stage in ("Round 1, fit", "Round 1, mark", "Round 1:", "Round 1, reweight", "Round 2, fit"):
            box.get_by_role("button", name="Step").click()
            expect(box.locator(".ada-caption")).to_contain_text(stage)
        expect(box.locator(".widget-readout").first).to_have_text("2")
        page.wait_for_timeout(500)
        assert value(page, "e.state()['t']") == 1.6
        press(box, "ArrowLeft")
        expect(box.locator(".ada-caption")).to_contain_text("Round 1:")
        page.wait_for_timeout(500)
        assert value(page, "e.state()['t']") == 1


def test_painting_ahead_ends_and_the_page_holds_a_bounded_number_of_frames(lab):
    with lab.open([cell(3000, "Play(0.002, 0.002)"), "print('\\n' * 200)"]) as page:
        box, caption = watched(page)
        received = quiet(page)
        page.wait_for_timeout(1000)
        assert page.evaluate("received") == received and 10 < value(page, "len(painted)") < 200

        box.locator(".ada-play").click()
        page.wait_for_function("received > 520", polling=200)

        assert page.evaluate("bitmaps.filter((bitmap) => bitmap.width).length") <= 20
        page.locator(".jp-Cell").last.evaluate("cell => cell.scrollIntoView({block: 'end'})")
        expect(box.locator(".ada-play")).to_have_text("Play")
        received = quiet(page)
        page.request_gc()
        assert page.evaluate("jpegs.filter((jpeg) => jpeg.deref()).length") <= 400
        assert page.evaluate("bitmaps.length && bitmaps.filter((bitmap) => bitmap.width).length === 0")
        start(page, "e.main.value = 2500")
        expect(caption).to_contain_text("t=2500 ")
        assert quiet(page) - received <= 2  # the frame, and the same again sharp
        box.scroll_into_view_if_needed()
        page.wait_for_function(f"received > {received} + 10")


def test_nothing_is_painted_ahead_while_a_cell_runs_beside_the_widgets(lab):
    with lab.open([cell(3000)], run=False) as page:
        kernel = page.evaluate_handle(f"{NOTEBOOK}.sessionContext.session.kernel")
        kernel.evaluate("kernel => { kernel.commsOverSubshells = 'perCommTarget' }")
        run_all(page)  # some kernels serve widgets on a thread, and others while a cell awaits
        box, caption = watched(page)
        received = quiet(page)
        start(page, "e.main.value = 1000\nwhile not e.controls['flip'].value: await asyncio.sleep(0.1)")
        expect(caption).to_contain_text("t=1000 ")
        press(box, "ArrowRight")
        expect(caption).to_contain_text("t=1001 ")  # so the widgets are being served
        page.wait_for_timeout(2500)
        assert page.evaluate("received") - received <= 4
        box.get_by_role("checkbox").check()
        page.wait_for_function(f"received > {received} + 20")
