"""An explorer: controls above, a scene's picture, and a sentence below."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakSet

import ipywidgets as ui
from traitlets import Bunch

from adaboost_lesson.figures.scene import Frame, Scene, large_type, projector_on
from adaboost_lesson.stills import MARK
from adaboost_lesson.widgets.controls import Control, place_of
from adaboost_lesson.widgets.picture import Event, Picture
from adaboost_lesson.widgets.play import Play, nearest
from adaboost_lesson.widgets.tracks import RESHAPING, Places, Tracked, exact_place, track, value_for
from adaboost_lesson.widgets.with_still import Bundle, WithStill

PROJECTOR_WIDTH = 1.3  # of the usual, where the page has room

_explorers: "WeakSet[Explorer]" = WeakSet()


class Explorer(WithStill):
    """Passes each control's value to the scene under the control's name. The first is the main slider.

    play: adds Play and Step for the main slider.
    extras: buttons and the like, shown after the controls.
    on_input, key_help: a function that receives the picture's pointer and key events, and what the keys do.
    """

    def __init__(
        self,
        scene: Scene,
        /,
        *,
        play: Play | None = None,
        extras: Sequence[ui.DOMWidget] = (),
        on_input: Callable[[Event], None] | None = None,
        key_help: str = "",
        **controls: Control,
    ) -> None:
        self.scene, self.controls, self.play, self._on_input = scene, controls, play, on_input
        self.main_name, self.main = next(iter(controls.items()))
        self._tracked = {name: control for name, control in controls.items() if isinstance(control, Tracked)}
        if play and self.main_name not in self._tracked:
            raise ValueError(f"Play sweeps the first control, so {self.main_name!r} must be a slider.")
        self._holding = self._outdated = False
        self.picture = Picture(
            self._places,
            self._paint,
            self._respond,
            tracks=[track(control) for control in self._tracked.values()],
            timeline=play.timeline() if play else None,
            between=play.opening if play else None,
            width=scene.width,
            aspect=scene.aspect,
            key_help=key_help,
        )
        self.picture.show()
        visible = [control for control in controls.values() if isinstance(control, ui.DOMWidget)]
        self._bar = ui.Box([*visible, *extras], layout={"flex_flow": "row wrap", "grid_gap": "0 14px"})
        for part in self._bar.children:
            # The page finds a tracked control by its class. Only the kernel knows what the others do.
            part.add_class(f"ada-{part.model_id}" if part in self._tracked.values() else "ada-untracked")
        super().__init__([self._bar, self.picture])
        self.add_class("ada-explorer")
        self._fit_page()
        for control in controls.values():
            control.observe(self._changed, ["value", *RESHAPING])
        _explorers.add(self)

    @property
    def position(self) -> float:
        """Where the main slider's picture is, in steps from its low end. Play's stages lie between two."""
        return place_of(self.main) if self.picture.between is None else self.picture.between

    def state(self) -> dict[str, object]:
        """What the scene is showing, by name."""
        return self._state_at(self._places())

    @contextmanager
    def together(self) -> Iterator[None]:
        """Change several controls and paint once. An error is shown in place of the caption."""
        outermost, self._holding = not self._holding, True
        try:
            yield
            if outermost:
                with self.picture.hold_sync():
                    if self._outdated:
                        self._outdated = False
                        self.picture.outdate()
                    self.picture.show()
        except Exception as error:
            self._outdated = True  # so that the next change clears the message
            self.picture.show_error(error)
        finally:
            self._holding = not outermost

    def face(self) -> Bundle:
        still = self.scene.still(**self.state())
        data, metadata = self.scene.bundle(still)
        return data, metadata | {MARK: {"caption": still.caption}}

    def _places(self) -> Places:
        places = tuple(map(exact_place, self._tracked.values()))
        return places if self.picture.between is None else (self.picture.between, *places[1:])

    def _state_at(self, places: Places) -> dict[str, object]:
        state = {name: control.value for name, control in self.controls.items()}
        placed = zip(self._tracked.items(), places, strict=True)
        return state | {name: value_for(control, place) for (name, control), place in placed}

    def _paint(self, places: Places, pixels: int) -> Frame:
        return self.scene.frame(pixels, **self._state_at(places))

    def _changed(self, change: Bunch) -> None:
        with self.together():
            if change.name in RESHAPING:
                self.picture.tracks = [track(control) for control in self._tracked.values()]
            self._outdated |= change.name in RESHAPING or not isinstance(change.owner, Tracked)
            if change.owner is self.main and nearest(self.position) != place_of(self.main):
                self.picture.between = None

    def _respond(self, event: Event) -> None:
        with self.together():
            if self._on_input:
                self._on_input(event)

    def _fit_page(self) -> None:
        self.picture.width = round(self.scene.width * (PROJECTOR_WIDTH if projector_on() else 1))
        self._bar.layout.max_width = f"{max(self.picture.width, 900)}px"
        (self.add_class if projector_on() else self.remove_class)("ada-large")


def projector(on: bool = True) -> None:
    """Switch every scene to large type, or back. Explorers change at once, stills when next run."""
    large_type(on)
    for explorer in list(_explorers):
        explorer._fit_page()
        explorer.picture.outdate()  # one that is on a page then asks for its frame
