"""Set a homework, or bring it up to date with the roster."""

import math
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from adaboost_lesson.files import write_whole
from adaboost_lesson.markup import counted
from adaboost_lesson.publish.homework.bank import BANK, available
from adaboost_lesson.publish.homework.keys import PAGE, PRIVATE, opened
from adaboost_lesson.publish.homework.page import homework_page
from adaboost_lesson.publish.homework.problems import answers_of
from adaboost_lesson.publish.homework.questions import Question
from adaboost_lesson.tables.refusals import listing


def set_homework(
    folder: Path,
    roster: Path,
    questions: Sequence[str] = (),
    own_file: Path | None = None,
    title: str | None = None,
    id_column: str | None = None,
) -> list[str]:
    """Write the page and the keys, and say what was done. What is not given stays as it was last time."""
    with opened(folder, create=True) as keys:
        notes = keys.enrol(roster, id_column)
        if gone := sorted(keys.names.keys() - set(keys.roster)):
            notes.append(f"No longer on the roster, but marked if they hand in: {listing(gone)}.")
        keys.title = title or keys.title
        keys.own_file = str(own_file.resolve()) if own_file else keys.own_file
        remembered = Path(keys.own_file) if keys.own_file and Path(keys.own_file).is_file() else None
        known = available(own_file or remembered)
        keys.points = _chosen(questions, known) or keys.points or _chosen(list(known), known)
        for name in keys.points:
            if name in known:
                notes += keys.set_for_all(known[name])
            elif keys.names.keys() - keys.problems[name].keys():
                raise ValueError(
                    f"New students need the question {name}, which is gone. Name its file: --own."
                )
        if left_out := [name for name in known if own_file and name not in BANK and name not in keys.points]:
            notes.append(f"Not set, since --questions has not named them: {', '.join(left_out)}.")
        sets = Counter(
            tuple(answers_of(keys.problems[name][student]) for name in keys.points) for student in keys.roster
        )
        if sharing := sum(count for count in sets.values() if count > 1):
            notes.append(f"{sharing:,} students share all their answers with another. Add a question.")
        page = homework_page(keys)
        keys.save(folder)  # first, so that no page is ever without its keys
        write_whole(folder / PAGE, page)
    return [
        *notes,
        f"Set {counted(len(keys.points), 'question')}, worth {sum(keys.points.values()):g} in all, "
        f"for {counted(len(keys.roster), 'student')}.",
        f"Post only {folder / PAGE}. Keep {folder / PRIVATE} to yourself, and back it up: marking needs it.",
    ]


def _chosen(words: Sequence[str], known: dict[str, Question]) -> dict[str, float]:
    """The points of each question, from words such as `margins` and `three_rounds=10`."""
    points = {}
    for word in filter(None, (word.strip(" ,") for word in words)):
        name, _, worth = word.partition("=")
        if name not in known:
            (nearest,) = get_close_matches(name, known, n=1, cutoff=0)
            raise ValueError(
                f"There is no question called {name!r}. Did you mean {nearest}? See `questions`."
            )
        if name in points:
            raise ValueError(f"The question {name} is named twice.")
        try:
            points[name] = float(worth or known[name].points)
        except ValueError:
            points[name] = math.nan
        if not 0 <= points[name] < math.inf:
            raise ValueError(f"The points in {word!r} must be a number, 0 or more, as in {name}=2.5.")
    return points
