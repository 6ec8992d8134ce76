"""Markdown as HTML with MathML, which needs no script. Texts that differ only in numbers are set once."""

import html
import io
import re
from functools import cache, lru_cache
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from latex2mathml.converter import convert
from markupsafe import Markup, escape

from adaboost_lesson.markup import counted
from adaboost_lesson.publish.site import libraries
from adaboost_lesson.publish.site.text import Typesetter, data_address

TEMPLATES = Path(__file__).with_name("templates")
# Addresses, tags, entities and \frac12 keep their digits, and so do names, indices and powers.
NUMBER = re.compile(
    r"\]\([^)]*\)|</?[a-z][^>]*>|&#\w+;|frac\s*\d+|(?<![\w.^})])([+−]?[0-9]+(?:\.[0-9]+)?)(?!\w)", re.ASCII
)
STAND_IN = "90817"  # with four more digits, a number to both Markdown and LaTeX
FORMULA = re.compile(r'<span class="formula (inline|display)">(.*?)</span>', re.DOTALL)
# Signs, Greek, the italics that MathML puts in place of letters, and the commoner operators.
GLYPHS = [
    *(*range(0x20, 0x7F), *range(0x391, 0x3CA), *range(0x1D434, 0x1D468), *range(0x1D6FC, 0x1D71C)),
    *map(ord, "ℎ±×·⋅−∑∏√∞≈≠≤≥∈∣→…′"),
]

Form = tuple[str, ...]  # HTML, the place of a number in the list of numbers, HTML, and so on


def form_and_numbers(markdown: str) -> tuple[Form, list[str]]:
    numbers: list[str] = []

    def lift(match: re.Match[str]) -> str:
        if match[1] is None or len(numbers) > 9999:
            return match[0]
        numbers.append(match[1])
        return f"{STAND_IN}{len(numbers) - 1:04}"

    if STAND_IN in NUMBER.sub(lambda match: "" if match[1] else match[0], markdown):
        return (_html(markdown),), []
    return _form(NUMBER.sub(lift, markdown)), numbers


@lru_cache(4096)
def typeset(markdown: str) -> Markup:
    form, numbers = form_and_numbers(markdown)
    return Markup("".join(numbers[int(piece)] if at % 2 else piece for at, piece in enumerate(form)))


def render(template: str, **values: object) -> bytes:
    return _environment().get_template(template).render(values).encode()


@lru_cache(4096)
def _form(markdown: str) -> Form:
    return tuple(re.split(STAND_IN + "([0-9]{4})", _html(markdown)))


def _html(markdown: str) -> str:
    return FORMULA.sub(_mathml, str(Typesetter(Path(), ()).markdown(markdown)))


def _mathml(formula: re.Match[str]) -> str:
    latex = html.unescape(formula[2])
    try:
        mathml = convert(latex, display="inline" if formula[1] == "inline" else "block")
    except Exception:  # its errors share no other base
        return f"<code>{escape(latex)}</code>"
    mathml = mathml.replace(' xmlns="http://www.w3.org/1998/Math/MathML"', "")
    return re.sub(r"<m[io]>(ln|log|exp)</m[io]>", r'<mi class="function">\1</mi>', mathml)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"typeset": typeset, "points": lambda points: f"{round(points, 2):g}"}
    licence = libraries.maths_licence().decode()
    environment.globals |= {"maths_font": _maths_font(), "font_licence": licence, "counted": counted}
    return environment


def _maths_font() -> str:
    """The few glyphs that are needed, since every page of feedback carries its own copy."""
    subsetter, content = Subsetter(Options(hinting=False, layout_features=[])), io.BytesIO()
    subsetter.populate(unicodes=GLYPHS)
    with TTFont(libraries.borrowed("maths.ttf"), recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(content)
    return data_address("font/woff", content.getvalue())
