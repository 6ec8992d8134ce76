"""From a move to the new picture, in real JupyterLab, for every slider and menu of every lesson.

Moves whose frame was already in the page are reported apart from those that the kernel had to paint.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import ceil
from operator import sub
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Locator, Page

from adaboost_lesson.publish.notebooks import notebooks_in
from adaboost_lesson.widgets.rounds import PLAY
from benchmarks import stopwatch
from benchmarks.delay import proxy_to
from benchmarks.stopwatch import Move, clicking, dragging, paint_ahead, stepping, tapping
from benchmarks.timing import versus
from tests.lab import NOTEBOOK, Lab, chromium, command, explorer, jupyter, wait_for_kernel

Peer = tuple[str, float]  # its name, and its seconds for a move
HANDLE = "[role=slider], select"
PLAIN_PLOT = "import sympy, ipywidgets, matplotlib.pyplot as plt\nplt.plot([0, 1]);"
# When the slider next changes, three times over.
ROUND_CHANGES = """(readout) => new Promise((done) => {
    const times = [];
    let last = readout.textContent;
    new MutationObserver(() => {
        if (readout.textContent !== last) times.push(performance.now() / 1000);
        last = readout.textContent;
        if (times.length === 3) done(times);
    }).observe(readout, { childList: true });
    readout.closest(".ada-explorer").querySelector(".ada-play").click();
})"""


def typical(moves: list[Move]) -> float:
    return median(move.seconds for move in moves)


def rows(what: str, moves: list[Move], peer: Peer) -> Iterator[str]:
    for cached, kind in ((True, "cached"), (False, "uncached")):
        if alike := [move for move in moves if move.cached == cached]:
            yield versus(what, typical(alike), *peer, f"{kind}: {len(alike)} of {len(moves)} moves")


def playing(page: Page, box: Locator, title: str) -> str:
    readout = box.locator(".widget-readout").first
    step = int(readout.inner_text()) - 1
    page.evaluate("arrivals.length = 0")
    first, _, last = readout.evaluate(ROUND_CHANGES)
    # The median gap, since the picture holds still between a round's stages.
    rate = 1000 / median(later - earlier for earlier, later in pairwise(page.evaluate("arrivals")))
    box.get_by_role("button", name="Pause").click()
    page.wait_for_timeout(600)
    planned = 0.4 * PLAY.pace(step) + PLAY.pace(step + 1) + 0.6 * PLAY.pace(step + 2)
    return (
        f"{title}: Play from round {step + 1}: {rate:.0f} frames a second; "
        f"two rounds took {last - first:.2f} s, and with no stall take {planned:.2f} s"
    )


def along_the_track(page: Page, box: Locator) -> dict[str, list[Move]]:
    """On whole pixels, as a mouse moves, and at an uneven pace."""
    track = box.locator(".noUi-base").first.bounding_box()
    assert track
    y = track["y"] + track["height"] / 2

    def at(*shares: float) -> list[tuple[float, float]]:
        return [(round(track["x"] + share * track["width"]), y) for share in shares]

    page.wait_for_timeout(2000)
    taps = tapping(page, at(0.08, 0.65, 0.85, 0.4, 0.72))
    page.wait_for_timeout(2000)
    clicks = clicking(page, at(0.9, 0.6, 0.8, 0.55, 0.95))
    page.wait_for_timeout(2000)
    least = ceil(track["width"] / 49)  # pixels to a place, with 50 rounds
    steps = Random(0).choices(range(least, least + 8), k=12)
    drag = dragging(page, [(x, y) for x in accumulate(steps, sub, initial=at(0.95)[0][0])])
    return {"tap": taps, "click": clicks, "drag": drag}


def one_pair(page: Page, title: str) -> Iterator[str]:
    """Painting ahead is off until the peer and the uncached moves have been timed."""
    ours, twin, at_length = explorer(page), page.locator(".twin"), title.startswith("rounds")
    twin.locator("img, canvas").first.wait_for()
    ours.locator("canvas[width]:not([width='1'])").wait_for()
    page.wait_for_timeout(400)
    presses = 15 if at_length or title == "a blank picture" else 3
    theirs = stepping(page, twin.locator(HANDLE).first, presses)
    peer = "ipympl" if twin.locator("canvas").count() else "interact", typical(theirs)
    if title == "playground drag":
        area = ours.locator("canvas").bounding_box()
        assert area
        places = [(area["x"] + 70 + 12 * step, area["y"] + 50) for step in range(16)]
        yield from rows(title, dragging(page, places), peer)
        return
    controls = {
        control.locator("label").inner_text(): control.locator(HANDLE)
        for control in ours.locator(".widget-slider, .widget-dropdown").locator("visible=true").all()
        if "ada-untracked" not in (control.get_attribute("class") or "")
    }
    label, main = next(iter(controls.items()))
    yield from rows(f"{title}: {label}", stepping(page, main, presses), peer)
    paint_ahead(page, True)
    for label, control in controls.items():
        page.wait_for_timeout(1000 if at_length else 500)
        yield from rows(f"{title}: {label}", stepping(page, control, 10 if at_length else 3), peer)
        if control is main and at_length and peer[0] == "interact":
            yield playing(page, ours, title)
            peers = along_the_track(page, twin)
            for gesture, moves in along_the_track(page, ours).items():
                yield from rows(f"{title}: {gesture}", moves, (peer[0], typical(peers[gesture])))
        if at_length and not title.endswith("200 points"):
            break


def first_picture(page: Page) -> float:
    command(page, "notebook:clear-all-cell-outputs")
    began = perf_counter()
    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    page.wait_for_function("document.querySelector('.jp-OutputArea img, .ada-caption:not(:empty)')")
    return perf_counter() - began


def first_pictures(lab: Lab) -> Iterator[str]:
    """The peer is the floor: a kernel that imports the course's libraries and plots a line."""
    with lab.open([PLAIN_PLOT], run=False) as page:
        floor = first_picture(page)
    for path in notebooks_in()[:6:3]:
        with lab.open(path, run=False) as page:
            yield versus(
                f"kernel start to first picture: {path.stem}", first_picture(page), "one plot", floor
            )


def measure() -> Iterator[str]:
    cells = ["from benchmarks.twins import pairs\nsteps = pairs()", "next(steps)"]
    with chromium() as browser, jupyter(browser) as lab, proxy_to(lab.info["port"]) as proxy:
        yield from first_pictures(lab)
        lab.info["url"] = proxy.url
        with lab.open(cells, run=False, width=1400, height=1300) as page:
            page.evaluate(stopwatch.INSTALL)
            paint_ahead(page, False)
            command(page, "notebook:run-all-cells")
            while (title := page.locator(".jp-OutputArea-output pre").first.inner_text().strip()) != "done":
                proxy.round_trip = 0.1 * title.endswith("+100 ms")
                yield from one_pair(page, title)
                proxy.round_trip = 0
                paint_ahead(page, False)
                command(page, "notebook:run-cell")
                wait_for_kernel(page)
