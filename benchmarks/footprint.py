"""The cost of importing the package, running each lesson and exporting, and whether memory grows with use."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

import psutil
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from adaboost_lesson.course import NOTEBOOKS
from adaboost_lesson.publish.notebooks import execute, notebooks_in, read, to_bytes
from adaboost_lesson.publish.site import cache, export
from benchmarks.timing import timed, versus
from tests.lab import Lab, chromium, jupyter, run_all

MEMORY = "import psutil; print(psutil.Process().memory_info().rss / 1e6)"
SHOW = "from adaboost_lesson.widgets import rounds_explorer\n(shown := rounds_explorer(data='penguins'))"
MOVE = "for move in range(2000): shown.main.value = 1 + move % 50"
EDITS = (
    ("05_deriving_alpha.ipynb", new_markdown_cell("A remark.")),
    ("05_deriving_alpha.ipynb", new_code_cell("6 * 7")),
    ("03_adaboost_by_hand.ipynb", new_code_cell("6 * 7")),  # which has the most frames
)


def megabytes(sources: list[str]) -> list[float]:
    """Run these cells in a fresh kernel, and return what each MEMORY cell among them printed."""
    with TemporaryDirectory() as folder:
        notebook = execute(new_notebook(cells=[new_code_cell(source) for source in sources]), Path(folder))
    return [float(cell.outputs[0].text) for cell in notebook.cells if cell.source == MEMORY]


def importing(name: str) -> float:
    return timed(lambda: subprocess.run([sys.executable, "-c", f"import {name}"], check=True), 3)[0]


def measure() -> Iterator[str]:
    yield versus("import adaboost_lesson", importing("adaboost_lesson"), "import numpy", importing("numpy"))
    for path in notebooks_in():
        start = perf_counter()
        (memory,) = megabytes(
            [*(cell.source for cell in read(path).cells if cell.cell_type == "code"), MEMORY]
        )
        yield f"{path.stem:<28} {perf_counter() - start:4.1f} s, kernel {memory:.0f} MB"
    for what, sources in (("2,000 slider moves", [MOVE]), ("50 reruns of a cell", [SHOW] * 50)):
        before, after = megabytes([SHOW, MEMORY, *sources, MEMORY])
        yield f"{what} add {after - before:.0f} MB"
    with chromium() as browser, jupyter(browser) as lab:
        yield from (page_memory(lab, path) for path in notebooks_in()[3::6])
    yield from exports()


def page_memory(lab: Lab, path: Path) -> str:
    """The private memory of the page's process, as every explorer is looked at and played."""

    def now() -> str:
        page.wait_for_timeout(2000)
        every = lab.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        pages = (psutil.Process(each["id"]) for each in every if each["type"] == "renderer")
        return f"{max(each.memory_full_info().uss for each in pages) / 1e6:.0f} MB"

    with lab.open(path, run=False) as page:
        opened = now()
        run_all(page)
        for box in page.locator(".ada-explorer").all():
            box.scroll_into_view_if_needed()
            for play in box.locator(".ada-play").all():
                play.click()
            page.wait_for_timeout(4000)
        used = now()
        page.request_gc()
        return f"the page of {path.stem}: {opened} before it is run, {used} after use, {now()} once collected"


def exports() -> Iterator[str]:
    """Of a copy of the notebooks, with a cache of its own."""
    with TemporaryDirectory() as folder, patch.object(cache, "FOLDER", Path(folder, "cache")):
        site, notebooks = Path(folder, "site"), copytree(NOTEBOOKS, Path(folder, "notebooks"))
        full, _ = timed(lambda: export(site, notebooks))
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        yield f"the site: {full:.0f} s, {size / 1e6:.1f} MB"
        for name, cell in EDITS:
            notebook = read(notebooks / name)
            notebook.cells.append(cell)
            (notebooks / name).write_bytes(to_bytes(notebook))
            again, _ = timed(lambda: export(site, notebooks))
            yield f"after a new {cell.cell_type} cell in {name}: {again:.0f} s, {again / full:.2f} of it"
