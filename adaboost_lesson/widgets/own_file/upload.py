"""An upload button whose file is never part of the widget's state, which Jupyter may save in the notebook."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NotRequired, TypedDict

from anywidget import AnyWidget
from traitlets import Int, Unicode

from adaboost_lesson.tables.refusals import MAX_BYTES, check_bytes


class Message(TypedDict):
    upload: float  # tells one upload from the next
    name: str
    size: int
    start: int
    error: NotRequired[str]


def _check_table_size(size: int) -> None:
    check_bytes(size, "The file")


class Upload(AnyWidget):
    """The file comes in pieces, as messages. ipywidgets' FileUpload holds it as state, in one piece."""

    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")
    text = Unicode().tag(sync=True)
    most = Int(MAX_BYTES).tag(sync=True)

    def __init__(
        self,
        text: str,
        on_progress: Callable[[float], None],
        on_file: Callable[[str, bytes], None],
        on_error: Callable[[str, Exception], None],
        check_size: Callable[[int], None] = _check_table_size,
    ) -> None:
        """`check_size` must raise a ValueError for more than MAX_BYTES, of which the page sends nothing."""
        super().__init__(text=text)
        self._check_size = check_size
        self._on_progress, self._on_file, self._on_error = on_progress, on_file, on_error
        self.cancel()
        self.on_msg(self._receive)

    def cancel(self) -> None:
        self._upload: float | None = None
        self._content = BytesIO()  # which hands its bytes over without a copy

    def _receive(self, _: AnyWidget, message: Message, pieces: list[memoryview]) -> None:
        if message["start"] == 0:
            self._upload, self._content = message["upload"], BytesIO()
        if message["upload"] != self._upload:
            return
        try:
            self._check_size(message["size"])
            if "error" in message:
                raise ValueError(f"The browser could not read the file: {message['error']}")
        except ValueError as error:
            self.cancel()
            self._on_error(message["name"], error)
            return
        self._content.writelines(pieces)
        if (received := self._content.tell()) < message["size"]:
            self._on_progress(received / message["size"])
            self.send({"upload": self._upload, "start": received})
        else:
            content = self._content.getvalue()
            self.cancel()
            self._on_file(message["name"], content)
