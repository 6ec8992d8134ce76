"""Sliders and menus that look alike and wrap on a narrow page. Labels are plain text: write α, not LaTeX."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import ipywidgets as ui
from traitlets import Any as AnyTrait
from traitlets import HasTraits

LABEL = {"description_width": "initial"}


class Held(HasTraits):
    """A piece of an explorer's state that has no control of its own, such as points placed by hand."""

    value = AnyTrait()


Slider: TypeAlias = ui.IntSlider | ui.FloatSlider
Control: TypeAlias = ui.ValueWidget | Held


def slider(label: str, value: float, low: float, high: float, step: float = 1, spec: str = ".2f") -> Slider:
    """A slider of whole numbers if all four numbers are ints, else of floats shown by `spec`."""
    settings = {"description": label, "value": value, "min": low, "max": high, "step": step}
    if all(isinstance(number, int) for number in (value, low, high, step)):
        return ui.IntSlider(**settings, style=LABEL, layout=_stretchy())
    return ui.FloatSlider(**settings, readout_format=spec, style=LABEL, layout=_stretchy())


def ladder(label: str, value: object, options: Iterable[object]) -> ui.SelectionSlider:
    """A slider over listed values, such as 10, 100, 1000."""
    return ui.SelectionSlider(
        description=label, options=list(options), value=value, style=LABEL, layout=_stretchy()
    )


def menu(label: str, value: object, options: Iterable[object]) -> ui.Dropdown:
    return ui.Dropdown(
        description=label, options=list(options), value=value, style=LABEL, layout={"width": "auto"}
    )


def tick(label: str, value: bool = False) -> ui.Checkbox:
    return ui.Checkbox(value, description=label, indent=False, layout={"width": "auto"})


def values_of(control: Control) -> list[object]:
    """The value at each place of a slider, a menu or a tick box. Any other control has a single place."""
    if isinstance(control, Slider):
        count = round((control.max - control.min) / control.step) + 1
        return [value_at(control, place) for place in range(count)]
    if isinstance(control, ui.Checkbox):
        return [False, True]
    return [value for _, value in _options(control)] or [control.value]


def readouts_of(control: Control) -> list[str]:
    """What the control shows at each place, in the order of `values_of`."""
    if isinstance(control, Slider):
        return [format(value, control.readout_format).replace("-", "−") for value in values_of(control)]
    if isinstance(control, ui.Checkbox):
        return ["off", "on"]
    return [readout for readout, _ in _options(control)] or [""]


def place_of(control: Control) -> int:
    """Where the control stands: an index into `values_of` and `readouts_of`."""
    if isinstance(control, Slider):
        return round((control.value - control.min) / control.step)
    if isinstance(control, ui.Checkbox):
        return int(control.value)
    return getattr(control, "index", None) or 0


def value_at(slider: Slider, position: float) -> float:
    """The value this many steps from a slider's low end. Adding 0 makes −0.0 plain 0.0."""
    return min(round(slider.min + position * slider.step, 12), slider.max) + 0


def _options(control: Control) -> list[tuple[str, object]]:
    """As ipywidgets reads `options`: a mapping, or all (label, value) pairs, or else plain values."""
    options = getattr(control, "options", ())
    options = list(options.items() if isinstance(options, Mapping) else options)
    paired = all(isinstance(option, list | tuple) and len(option) == 2 for option in options)
    return [(str(option[0]), option[1]) if paired else (str(option), option) for option in options]


def _stretchy() -> dict[str, str]:
    return {"flex": "1 1 260px", "width": "auto", "max_width": "480px"}


def close_all(widget: ui.Widget) -> None:
    """ipywidgets keeps every widget, and so the data behind it, until it is closed."""
    for child in getattr(widget, "children", ()):
        close_all(child)
    widget.close()
