"""Times a reader's moves in the page: from the input event until the new picture is loaded or drawn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from playwright.sync_api import Locator, Page

PAUSE = 100  # ms between a picture and the next move
AIM = 200  # ms for which the pointer is on its target before a click
CHOOSE = 400  # ms from opening a menu to the choice
DEAF = 450  # ms: after a click on its track, a slider ignores the pointer for 300
# A move is "cached" if its picture or caption was set within the input event itself, so without the kernel.
INSTALL = """() => {
    window.arrivals = [];
    for (const type of ["keydown", "change", "pointermove", "pointerdown"])
        addEventListener(type, (event) => {
            Object.assign(window, { pressed: event.timeStamp, cached: false, arrivals: [] });
        }, true);
    const withinInput = () => /^(key|change|pointer|mouse)/.test(window.event?.type);
    const text = Object.getOwnPropertyDescriptor(Node.prototype, "textContent");
    Object.defineProperty(Node.prototype, "textContent", { ...text, set(words) {
        window.cached ||= this.className === "ada-caption" && withinInput();
        text.set.call(this, words);
    } });
    const arrive = () => { arrivals.push(performance.now()); window.notify?.(); };
    document.addEventListener("load", arrive, true);
    const draw = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
        draw.apply(this, parts);
        window.cached ||= !arrivals.length && withinInput();
        arrive();
    };
}"""
FIRST_ARRIVAL = """async () => {
    if (!arrivals.length) await new Promise((done, fail) => {
        window.notify = done;
        setTimeout(fail, 20000, "the picture did not change");
    });
    return [(arrivals[0] - pressed) / 1000, cached];
}"""
PLACE = """(e) => e.options
    ? [e.selectedIndex, 0, e.length - 1]
    : [e.ariaValueNow, e.ariaValueMin, e.ariaValueMax].map(Number)"""


class Move(NamedTuple):
    seconds: float
    cached: bool


def timed_move(page: Page, move: Callable[[], None], pause: int = PAUSE) -> Move:
    page.wait_for_timeout(pause)
    move()
    return Move(*page.evaluate(FIRST_ARRIVAL))


def paint_ahead(page: Page, on: bool) -> None:
    """Nothing is painted ahead for a hidden tab, so the page is told that it is one."""
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        not on,
    )


def stepping(page: Page, control: Locator, moves: int) -> list[Move]:
    """Step on in one direction, and turn only at an end, so that few values are seen twice."""
    is_menu = control.evaluate("e => !!e.options")
    now, low, high = control.evaluate(PLACE)
    forward = high - now >= now - low

    def move() -> None:
        nonlocal forward
        now, low, high = control.evaluate(PLACE)
        forward = now <= low or (forward and now < high)
        if is_menu:
            control.select_option(index=now + (1 if forward else -1))
        else:
            page.keyboard.press("ArrowRight" if forward else "ArrowLeft")

    control.focus()
    page.wait_for_timeout(is_menu * (CHOOSE - PAUSE))
    return [timed_move(page, move) for _ in range(moves)]


def dragging(page: Page, places: list[tuple[float, float]]) -> list[Move]:
    """Press at the first place, and move through the others."""
    page.mouse.move(*places[0])
    page.mouse.down()
    page.wait_for_timeout(DEAF)
    moves = [timed_move(page, partial(page.mouse.move, *place)) for place in places[1:]]
    page.mouse.up()
    return moves


def clicking(page: Page, places: list[tuple[float, float]]) -> list[Move]:
    def click(x: float, y: float) -> None:
        page.mouse.move(x, y)
        page.wait_for_timeout(AIM)
        page.mouse.down()
        page.mouse.up()

    return [timed_move(page, partial(click, *place), DEAF) for place in places]


def tapping(page: Page, places: list[tuple[float, float]]) -> list[Move]:
    """As on a touch screen, no pointer announces the place."""
    browser = page.context.new_cdp_session(page)

    def tap(x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            browser.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left"})

    return [timed_move(page, partial(tap, *place), DEAF) for place in places]
