"""One file, uploaded or named: the menus that settle how it is read, and what became of it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import ipywidgets as ui
from traitlets import Bunch

from adaboost_lesson.markup import cause_of
from adaboost_lesson.tables.layout import Sheet
from adaboost_lesson.tables.refusals import Refusal
from adaboost_lesson.tables.table import Table, open_sheet, sheet_names
from adaboost_lesson.widgets.controls import LABEL, close_all, menu, values_of
from adaboost_lesson.widgets.own_file.job import Job, Outcome, Progress
from adaboost_lesson.widgets.own_file.report import warning
from adaboost_lesson.widgets.own_file.upload import Upload

# The label of the control for each option of `read_table`, in the order in which they stand.
CONTROLS = {
    "sheet": "sheet",
    "encoding": "encoding",
    "header": "header row",
    "decimal": "decimal mark",
    "dayfirst": "dates start with",
    "label": "label",
    "positive": "positive class",
    "ignore": "leave out",
    "keep": "use anyway",
}
OPENING = ("sheet", "encoding", "header", "decimal")  # the options that decide what the columns are
SEVERAL = ("ignore", "keep")
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "big5", "shift_jis", "cp949")
FIXED_CHOICES: dict[str, list[tuple[str, object]]] = {
    "dayfirst": [("the day", True), ("the month", False)],
    "header": [("there is one", True), ("there is none", False)],
    "decimal": [(".", "."), (",", ",")],
    "encoding": [(name, name) for name in ENCODINGS],
}
MOST_CHOICES = 100
ROW = {"flex_flow": "row wrap", "grid_gap": "4px 14px", "align_items": "flex-start"}


class FileForm(ui.VBox):
    """Calls `on_change` when the file or a menu changes, and `on_clear` when its results are outdated."""

    def __init__(
        self,
        button: str,
        on_change: Callable[[], None],
        on_clear: Callable[[], None],
        extras: Sequence[ui.Widget] = (),
    ) -> None:
        self.name = ""
        self.source: str | bytes | None = None
        self.menus: dict[str, ui.Dropdown | ui.SelectMultiple] = {}
        self._on_change, self._on_clear = on_change, on_clear

        self.job = Job(self._stopped)
        self.upload = Upload(button, self._uploading, self.load, self._upload_failed)
        self.path = ui.Text(placeholder="or type a path, and press Enter", description="path", style=LABEL)
        self.path.layout.flex, self.path.continuous_update = "1 1 240px", False
        self.again = ui.Button(description="Run again", layout={"display": "none"})
        self.choices = ui.Box(layout=ROW)
        self.message, self.results = ui.HTML(), ui.VBox()
        sources = ui.Box([self.upload, self.path, *extras], layout=ROW)
        parts = [sources, self.choices, self.job, self.message, self.again, self.results]
        super().__init__(parts, layout={"grid_gap": "6px"})
        self.path.observe(self._typed, "value")
        self.again.on_click(lambda _: on_change())

    def load(self, name: str, source: str | bytes) -> None:
        """Start afresh on a path, or on the bytes of a file."""
        self.forget_file(keep_path=name == source)
        self.name, self.source = name, source
        self._on_change()

    def clear(self) -> None:
        self.job.cancel()
        self.message.value, self.again.layout.display = "", "none"
        old, self.results.children = self.results.children, ()
        for widget in old:
            close_all(widget)
        self._on_clear()

    def run(self, work: Callable[[Progress], Outcome], on_done: Callable[[Outcome], None]) -> None:
        self.clear()
        self.job.start(work, on_done, self._failed)

    def chosen(self, *options: str) -> dict[str, Any]:
        """The values of those of these options that have a menu."""
        return {option: self.menus[option].value for option in options if option in self.menus}

    def read_sheet(self, progress: Progress, like: Table | None = None) -> Sheet:
        """The file's cells. A workbook's sheets go on a menu, whether or not the first choice can be read."""
        assert self.source is not None
        source, options = self.source, self.chosen(*OPENING)
        progress("Reading", 0)
        sheets, read = sheet_names(source), options.get("sheet")
        try:
            sheet = open_sheet(source, like=like, **options)
            read = sheet.name
        finally:
            progress("Reading", 0)  # stopped work ends here, before it touches a menu
            if len(sheets) > 1:
                self.offer("sheet", sheets, read)
        return sheet

    def offer(self, option: str, choices: Iterable[object], value: object = None) -> None:
        """Add a menu for an option that has none yet. A list of columns grows, and keeps its selection."""
        old = self.menus.get(option)
        if option in SEVERAL:
            names = tuple(dict.fromkeys([*(old.options if old else ()), *choices]))
            if not names or (old and names == old.options):
                return
            control = ui.SelectMultiple(
                description=CONTROLS[option],
                options=names,
                value=old.value if old else (),
                rows=min(4, len(names) + 1),
                style=LABEL,
                tooltip="Hold Ctrl or ⌘ to select several columns, or to unselect one.",
            )
            self._withdraw([option])
        elif old:
            return
        else:
            control = menu(CONTROLS[option], value, choices)
            if value is None and None in values_of(control):
                control.index = values_of(control).index(None)
        control.layout.max_width = "calc(100% - 4px)"
        control.observe(lambda _: self._answered(option), "value")
        self.menus[option] = control
        self._arrange()

    def _answered(self, option: str) -> None:
        """An answer outdates those that depended on it."""
        later = list(CONTROLS)[list(CONTROLS).index(option) + 1 :]
        self.job.cancel()
        self._withdraw(later if option in OPENING else ["positive"] if option == "label" else [])
        self._on_change()

    def _withdraw(self, options: Iterable[str]) -> None:
        old = [self.menus.pop(option) for option in options if option in self.menus]
        self._arrange()
        for control in old:
            control.close()

    def _arrange(self) -> None:
        self.choices.children = [self.menus[option] for option in CONTROLS if option in self.menus]

    def forget_file(self, keep_path: bool = False) -> None:
        self.clear()
        self.upload.cancel()
        self._withdraw(CONTROLS)
        self.source = None
        if not keep_path:
            self.path.value = ""

    def _typed(self, change: Bunch) -> None:
        if path := change.new.strip().strip("\"'"):  # Windows copies a path with quotation marks
            self.load(path, path)

    def _uploading(self, done: float) -> None:
        self.clear()
        self.job.show("Uploading", done)

    def _upload_failed(self, name: str, error: Exception) -> None:
        self.forget_file()
        self.name = name
        self._failed(error)

    def _stopped(self) -> None:
        self.upload.cancel()
        self._tell("Stopped.")

    def _failed(self, error: Exception) -> None:
        cause = f"{error.cause} {self._cure(error)}" if isinstance(error, Refusal) else cause_of(error)
        self._tell(warning(f"{Path(self.name).name}: {cause}".strip(), role="alert"))

    def _cure(self, refusal: Refusal) -> str:
        """Name the control that settles the matter, after adding it if it is not there."""
        option = refusal.option
        if option not in CONTROLS:
            return ""
        given = [(str(choice), choice) for choice in refusal.choices[:MOST_CHOICES]]
        if choices := refusal.choices if option in SEVERAL else FIXED_CHOICES.get(option, given):
            self.offer(option, choices)
        if option not in self.menus:
            return "Mend the file, and load it again."
        if option in SEVERAL:
            ways = " or ".join(f"“{CONTROLS[each]}”" for each in dict.fromkeys([option, "ignore"]))
            return f"Mend the file, or select the column under {ways}."
        return f"Choose from the menu “{CONTROLS[option]}” above."

    def _tell(self, html: str) -> None:
        self.message.value = html
        self.again.layout.display = "none" if self.source is None else None
