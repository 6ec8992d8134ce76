"""The adaboost-lesson command."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import adaboost_lesson
from adaboost_lesson.course import INSTALLED, LESSONS, NOTEBOOKS
from adaboost_lesson.markup import counted

HOME_FOLDER = "adaboost-course"


def main(argv: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
            open_course(words)
        else:
            arguments = vars(parser().parse_args(words))
            _spare_needless_work()
            arguments.pop("action")(**arguments)
    except (ValueError, OSError) as error:
        sys.exit(f"adaboost-lesson: {error}")
    except KeyboardInterrupt:
        sys.exit("adaboost-lesson: interrupted")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="adaboost-lesson",
        description="With no command, open the course. Options such as --port=8890 go to JupyterLab.",
    )
    top.add_argument("--version", action="version", version=f"%(prog)s {adaboost_lesson.__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    made = {}
    for action in (copy, update, progress, export, lab, questions, homework, mark, worksheet, refresh):
        made[action] = commands.add_parser(action.__name__, help=action.__doc__, description=action.__doc__)
        made[action].set_defaults(action=action)
    made[copy].add_argument("folder", type=_path)
    made[update].add_argument("folder", type=_path)
    made[progress].add_argument(
        "folder", type=_path, nargs="?", help="default: the one that the course opens"
    )
    made[export].add_argument("folder", type=_path)
    made[export].add_argument(
        "--notebooks", type=_path, metavar="DIR", help="a folder of your own edited notebooks"
    )
    made[lab].add_argument("folder", type=_path, help="one that you will not publish")
    made[worksheet].add_argument("folder", type=_path, nargs="?", default=Path(), help="default: this folder")
    numbers = made[worksheet].add_mutually_exclusive_group()
    numbers.add_argument("--seed", type=int, help="each seed gives another problem (default: a random one)")
    numbers.add_argument("--roster", type=_path, help="a table of IDs and names: each gets their own sheet")
    made[homework].add_argument("folder", type=_path)
    made[homework].add_argument("--roster", type=_path, required=True, help="a table of IDs and names")
    made[homework].add_argument(
        "--questions", nargs="+", default=(), metavar="NAME[=POINTS]", help="default: as last time, or all"
    )
    made[homework].add_argument("--title", help="the page's heading")
    for action in (homework, worksheet):
        made[action].add_argument("--id-column", metavar="HEADING", help="the roster's column of IDs")
    for action in (homework, questions):
        made[action].add_argument("--own", type=_path, metavar="FILE.py", help="questions of your own")
    made[mark].add_argument("folder", type=_path, help="the one that you gave to `homework`")
    made[mark].add_argument("submissions", type=_path, help="a folder, or a learning platform's zip")
    made[mark].add_argument(
        "--decimal-comma", action="store_true", help="for a spreadsheet that expects 2,5 and semicolons"
    )
    made[refresh].add_argument("notebooks", type=_path, nargs="+", metavar="NOTEBOOK")
    return top


def open_course(options: list[str]) -> None:
    from jupyterlab.labapp import main as jupyterlab

    folder = _own_folder()
    if INSTALLED:
        copy(folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container, where Jupyter would refuse to start
        print("You are root, so the notebooks' code will run as root.", flush=True)
        options = list(dict.fromkeys([*options, "--allow-root"]))
    os.chdir(folder)
    jupyterlab(
        [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{LESSONS[0].notebook}", *options]
    )


def copy(folder: Path) -> None:
    """Put the notebooks in a folder. Any that are already there keep your work, and are updated if old."""
    from adaboost_lesson.publish.updating.folder import bring_up_to_date

    report = bring_up_to_date(folder)
    lines = [f"Copied {counted(len(report.copied), 'notebook')} to {folder}"] if report.copied else []
    if report.backup:
        lines.append(
            f"Updated {counted(len(report.updated), 'notebook')}, with {counted(report.carried, 'cell')} of "
            f"yours carried over. The old notebooks are in {report.backup}"
        )
    print(
        *[*lines, *report.warnings] or [f"Kept your notebooks in {folder}: they are up to date"],
        sep="\n",
        flush=True,
    )


def update(folder: Path) -> None:
    """Bring a copy of the course to this edition, with the cells that you added or changed."""
    if not any(folder.glob("*.ipynb")):
        raise ValueError(f"There are no notebooks in {folder}. Name your course's folder, or use `copy`.")
    copy(folder)


def progress(folder: Path | None) -> None:
    """Say which exercises are done, and where to go on."""
    from adaboost_lesson.exercises.overview import summary

    print(summary(folder or _own_folder()))


def export(folder: Path, notebooks: Path | None) -> None:
    """Write the course and its slides as a site that works offline."""
    from adaboost_lesson.publish import site

    print(f"Open {site.export(folder, notebooks or NOTEBOOKS)}")


def lab(folder: Path) -> None:
    """Write the answer key of the site's lab sheet."""
    from adaboost_lesson.publish.lab import write_key

    print(f"Wrote {write_key(folder)}")


def questions(own: Path | None) -> None:
    """List the questions that homework can be set from."""
    from adaboost_lesson.publish.homework.bank import listed

    print(*listed(own), sep="\n")


def homework(
    folder: Path,
    roster: Path,
    questions: Sequence[str],
    own: Path | None,
    title: str | None,
    id_column: str | None,
) -> None:
    """Write one page that gives each student their own numbers, and the keys to mark it with."""
    from adaboost_lesson.publish.homework.setting import set_homework

    print(*set_homework(folder, roster, questions, own, title, id_column), sep="\n")


def mark(folder: Path, submissions: Path, decimal_comma: bool) -> None:
    """Mark homework, and write the marks, each student's feedback and a summary."""
    from adaboost_lesson.publish.homework.reports import mark_and_report

    print(*mark_and_report(folder, submissions, "," if decimal_comma else "."), sep="\n")


def worksheet(folder: Path, seed: int | None, roster: Path | None, id_column: str | None) -> None:
    """Write a three-round problem to do by hand, and its answer key."""
    from adaboost_lesson.publish.worksheet import write_for_roster, write_worksheet

    print(*write_for_roster(folder, roster, id_column) if roster else write_worksheet(folder, seed), sep="\n")


def refresh(notebooks: list[Path]) -> None:
    """Run notebooks, or folders of them, and replace their stored outputs."""
    from adaboost_lesson.publish import running
    from adaboost_lesson.publish.notebooks import notebooks_in

    for place in notebooks:
        for path in notebooks_in(place) if place.is_dir() else [place]:
            running.refresh(path)
            print(f"Refreshed {path}", flush=True)


def _spare_needless_work() -> None:
    """For a process that runs one command and ends."""
    # nbformat imports jsonschema, which takes this if it can. It compiles a grammar that notebooks never use.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    gc.set_threshold(100_000)  # or the collector searches a whole class's problems again and again


def _own_folder() -> Path:
    return Path.home() / HOME_FOLDER if INSTALLED else NOTEBOOKS


def _path(text: str) -> Path:
    return Path(text).expanduser()


if __name__ == "__main__":
    main()
