"""Runs in the kernel: shows each explorer, and under it the same picture driven in the usual way."""

import ast
import os
from collections.abc import Iterator
from importlib.util import find_spec
from io import BytesIO

import ipywidgets as ui
from IPython.display import Image, display
from IPython.utils.capture import capture_output
from traitlets import Bunch

from adaboost_lesson.data import moons
from adaboost_lesson.figures.house_style import house_style
from adaboost_lesson.figures.painter import Drawing
from adaboost_lesson.figures.scene import scene
from adaboost_lesson.figures.theme import panels
from adaboost_lesson.publish.notebooks import notebooks_in, read
from adaboost_lesson.record import SWITCH
from adaboost_lesson.widgets import rounds_explorer
from adaboost_lesson.widgets.controls import Control, slider
from adaboost_lesson.widgets.explorer import Explorer
from adaboost_lesson.widgets.playground import playground


def with_interact(explorer: Explorer) -> ui.Widget:
    """A new figure for each move, sent as a PNG with the settings of matplotlib's inline backend."""

    def draw(**state: object) -> None:
        with house_style():
            drawing, file = explorer.scene.build(), BytesIO()
            drawing.update(**state)
            drawing.figure.savefig(file, format="png", bbox_inches="tight")
        display(Image(file.getvalue()))

    return ui.interactive(draw, **{name: _copy(control) for name, control in explorer.controls.items()})


def with_ipympl(explorer: Explorer) -> ui.Widget:
    """One kept figure, its artists updated, and draw_idle."""
    from ipympl.backend_nbagg import Canvas, FigureManager

    with house_style():
        drawing = explorer.scene.build()
        drawing.update(**explorer.state())
    canvas, main = Canvas(drawing.figure), _copy(explorer.main)
    FigureManager(canvas, 0)

    def move(change: Bunch) -> None:
        drawing.update(**explorer.state() | {explorer.main_name: change.new})
        canvas.draw_idle()

    main.observe(move, "value")
    return ui.VBox([main, canvas])


@scene
def blank_scene() -> Drawing:
    """With nothing to paint, a move takes only the time of Jupyter and the browser."""
    figure, (ax,) = panels(size=(900, 390))
    ax.set_axis_off()
    return Drawing(figure, lambda t=0: str(t))


def _copy(control: Control) -> Control:
    names = [name for name in ("min", "max", "step", "options", "description") if control.has_trait(name)]
    if not names:
        return ui.fixed(control.value)
    return type(control)(value=control.value, **{name: getattr(control, name) for name in names})


def _in_the_lessons() -> Iterator[tuple[str, Explorer]]:
    os.environ[SWITCH] = "off"  # these are no learner's answers
    for path in notebooks_in():
        names: dict[str, object] = {}
        for cell in read(path).cells:
            if cell.cell_type == "code" and "interactive_output" not in cell.source:  # it would clear ours
                *body, last = ast.parse(cell.source).body
                shows = isinstance(last, ast.Expr)
                with capture_output():
                    exec(ast.unparse(ast.Module(body if shows else [*body, last], [])), names)
                    shown = eval(ast.unparse(last), names) if shows else None
                if isinstance(shown, Explorer):
                    yield f"{path.stem[:2]} {shown.scene.build.func.__name__.removesuffix('_scene')}", shown


def pairs() -> Iterator[None]:
    """Each step displays a title and one pair."""
    cases = [
        ("rounds, 200 points", rounds_explorer(*moons()), with_interact),
        ("rounds, 200 points, +100 ms", rounds_explorer(*moons()), with_interact),
        ("rounds, 2,000 points", rounds_explorer(*moons(2000, noise=0.05)), with_interact),
        ("rounds, T = 3,000", rounds_explorer(*moons(noise=0.05), 3000), with_interact),
        ("rounds, T = 3,000, +100 ms", rounds_explorer(*moons(noise=0.05), 3000), with_interact),
        ("a blank picture", Explorer(blank_scene(), t=slider("t", 0, 0, 50)), with_interact),
        ("playground drag", playground(), with_interact),
    ]
    if find_spec("ipympl"):
        cases.append(("rounds, 200 points, kept figure", rounds_explorer(*moons()), with_ipympl))
    for title, explorer, twin in cases:
        if "3,000" in title:
            explorer.main.value = 2900
        yield _show(title, explorer, twin(explorer))
    for title, explorer in _in_the_lessons():
        yield _show(title, explorer, with_interact(explorer))
    yield print("done")


def _show(title: str, explorer: Explorer, twin: ui.DOMWidget) -> None:
    print(title)
    twin.add_class("twin")
    display(explorer, twin)
