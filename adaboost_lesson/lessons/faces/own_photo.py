"""The cascade on the reader's own photograph, which no file and no saved output ever holds."""

import ctypes
import gc
import platform
from collections.abc import Sequence

import ipywidgets as ui

from adaboost_lesson.lessons.faces.cascade import Stage
from adaboost_lesson.lessons.faces.explorers import cascade_explorer
from adaboost_lesson.lessons.faces.photograph import read_photograph
from adaboost_lesson.markup import as_html
from adaboost_lesson.tables.refusals import MAX_BYTES
from adaboost_lesson.widgets.controls import close_all
from adaboost_lesson.widgets.explorer import Explorer
from adaboost_lesson.widgets.own_file.job import Job, Progress
from adaboost_lesson.widgets.own_file.upload import Upload
from adaboost_lesson.widgets.with_still import Bundle, WithStill

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
LARGE_BLOCK = 2**23  # bytes, from which freed memory goes straight back. Much less would slow NumPy.


class OwnPhoto(WithStill):
    """`explorer` shows the latest photograph. It is None before the first, and after a refusal."""

    def __init__(self, stages: Sequence[Stage]) -> None:
        self.stages = stages
        self.explorer: Explorer | None = None
        self.upload = Upload("Upload a photo", self._uploading, self.load, self._refuse, _check_size)
        self.job = Job(self.upload.cancel)
        self.message, self._result = ui.HTML(), ui.VBox()
        super().__init__([self.upload, self.job, self.message, self._result])

    def face(self) -> Bundle:
        text = "*In Jupyter, this takes a photograph of yours and looks for faces in it.*"
        return {"text/markdown": text, "text/plain": text.strip("*")}, {}

    def load(self, name: str, content: bytes) -> None:
        def work(progress: Progress) -> Explorer:
            progress("Reading", 0.2)
            _give_back_memory()
            photograph = read_photograph(content)
            progress("Scanning", 0.6)
            return cascade_explorer(self.stages, photograph)

        self._show(None)
        self.job.start(work, self._show, lambda error: self._refuse(name, error))

    def _uploading(self, done: float) -> None:
        self.job.cancel()
        self.job.show("Uploading", done)

    def _show(self, explorer: Explorer | None) -> None:
        previous, self.explorer = self.explorer, explorer
        self.message.value, self._result.children = "", [explorer] if explorer else []
        if previous:
            close_all(previous)

    def _refuse(self, name: str, error: Exception) -> None:
        self.job.cancel()
        self._show(None)
        self.message.value = f'<p role="alert"><b>{as_html(name)}</b>: {as_html(str(error))}</p>'


def own_photo_explorer(stages: Sequence[Stage]) -> OwnPhoto:
    """Upload a photograph, and watch these stages look for faces in it."""
    return OwnPhoto(stages)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"The file takes {size / 2**20:,.1f} MB, and the limit is {MAX_BYTES // 2**20} MB. "
            "Save a smaller copy as JPEG."
        )


def _give_back_memory() -> None:
    """Linux's allocator keeps what training and earlier photographs freed, and new threads cannot use it."""
    gc.collect()  # the previous photograph's figure
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        for threshold in (M_TRIM_THRESHOLD, M_MMAP_THRESHOLD):
            libc.mallopt(threshold, LARGE_BLOCK)
        libc.malloc_trim(0)
