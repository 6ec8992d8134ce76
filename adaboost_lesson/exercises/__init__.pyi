# ruff: noqa: TID252  (lazy_loader reads relative imports only)
from .card import exercise as exercise
from .choices import Choice as Choice
from .choices import Choices as Choices
from .definition import Exercise as Exercise
from .formula import Formula as Formula
from .function import Function as Function
from .goal import Goal as Goal
from .live_map import course_map as course_map
from .number import Number as Number
from .registry import check as check
from .registry import reset as reset
from .verdict import Mistake as Mistake
from .verdict import Verdict as Verdict
