"""Setting and marking homework for a generated class, and for one ten times its size."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from adaboost_lesson.publish.homework.keys import PAGE, Keys, opened
from adaboost_lesson.publish.homework.problems import SetPart, exercise_of, fingerprint
from adaboost_lesson.publish.homework.submissions import FORMAT, VERSION
from benchmarks.timing import command


def right_answer(part: SetPart) -> str:
    right = exercise_of(part).key.right
    return f"{right:.4g}" if isinstance(right, float) else str(right)


def answer_file(keys: Keys, student: str, answer=right_answer, **changes: object) -> str:
    """What the page would download, had the student given `answer(part)` to each part."""
    problems = {name: keys.problems[name][student] for name in keys.points}
    questions = {
        name: {"problem": fingerprint(problem), "answers": [answer(part) for part in problem["parts"]]}
        for name, problem in problems.items()
    }
    heading = {"format": FORMAT, "version": VERSION, "homework": keys.homework, "student": student}
    return json.dumps(heading | {"saved": "2027-01-01T12:00:00.000Z", "questions": questions} | changes)


def measure(sizes: tuple[int, int] = (120, 1200)) -> Iterator[str]:
    """Whole commands, with every question of the bank, and about three answers in ten wrong."""
    random, first = Random(0), {}

    def mixed(part: SetPart) -> str:
        if part["kind"] != "number" or random.random() < 0.7:
            return right_answer(part)
        return f"{random.choice([random.random(), *(wrong for wrong, _ in part['mistakes'])]):.3g}"

    for size in sizes:
        with TemporaryDirectory() as temporary:
            folder, times = Path(temporary), {}
            rows = "".join(f"{20270000 + at},Student {at}\n" for at in range(size))
            (roster := folder / "roster.csv").write_text(f"ID,Name\n{rows}", encoding="utf-8")
            start = perf_counter()
            command("homework", folder, "--roster", roster)
            times["homework"] = perf_counter() - start
            with opened(folder) as keys, zipfile.ZipFile(folder / "all.zip", "w") as archive:
                for student in keys.roster:
                    archive.writestr(f"answers-{student}.json", answer_file(keys, student, mixed))
            start = perf_counter()
            said = command("mark", folder, folder / "all.zip")
            times["mark"] = perf_counter() - start
            assert f"Marked {size:,} of {size:,}" in said
            first = first or times
            for name, time in times.items():
                yield f"{name}, {size:,} students: {time:.1f} s ({time / first[name]:.1f}x)"
            yield f"{PAGE}, {size:,} students: {(folder / PAGE).stat().st_size / 1e6:.2f} MB"
