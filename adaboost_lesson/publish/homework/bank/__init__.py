"""The course's own questions, in the order of its lessons.

Each has the same size and steps for every student. A mistake's message holds none of the student's numbers,
so that the summary can count it.
"""

from pathlib import Path

from adaboost_lesson.publish.homework.bank import algorithm, theory
from adaboost_lesson.publish.homework.questions import Question, own_questions, questions_in

BANK = questions_in(vars(algorithm) | vars(theory))


def available(own_file: Path | None) -> dict[str, Question]:
    own = own_questions(own_file) if own_file else {}
    if same := [name for name, each in own.items() if BANK.get(name, each) is not each]:
        raise ValueError(f"The bank already has a question called {same[0]}. Give yours another name.")
    return BANK | own


def listed(own_file: Path | None) -> list[str]:
    lines = [f"{'Name':<22}Lesson  Points  Title"]
    for each in available(own_file).values():
        lines.append(f"{each.name:<22}{each.lesson or '':>6}  {each.points:>6g}  {each.title}")
    return lines
