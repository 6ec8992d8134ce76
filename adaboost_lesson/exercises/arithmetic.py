"""Read maths as people type it, such as `3/14`, `½ ln 4` or `2√(ε(1−ε))`, without running it as code.

It is worked out in floats, which overflow at once, so `9^9^9` and `99999!` cost no more than `9^2`.
"""

import math
import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from lark import Lark, Token, Tree, UnexpectedInput

from adaboost_lesson.exercises.spelling import VULGAR, respelt
from adaboost_lesson.exercises.verdict import quoted

LONGEST = 200  # characters
GREEK = {"alpha", "beta", "gamma", "delta", "eta", "theta", "lambda", "mu", "nu", "pi", "rho", "sigma", "tau"}
CONSTANTS = {"e": math.e, "pi": math.pi}

# A comma between digits is a decimal mark, except among the arguments of a function that takes two.
GRAMMAR = r"""
?start: sum{DECIMAL}
?sum{n}: product{n} | sum{n} "+" product{n} -> add | sum{n} "-" product{n} -> subtract
?product{n}: signed{n} | product{n} "*" signed{n} -> times | product{n} "/" signed{n} -> over
    | product{n} factor{n} -> beside
?signed{n}: factor{n} | "-" signed{n} -> minus | "+" signed{n}
?factor{n}: power{n} | FUNCTION bare{n} -> call
?bare{n}: bare_power{n} | FUNCTION bare{n} -> call | "-" bare{n} -> minus
?bare_power{n}: plain{n} | plain{n} "^" signed{n} -> power
?power{n}: bare_power{n} | closed{n} | closed{n} "^" signed{n} -> power
?plain{n}: n | FRACTION | NAME | plain{n} "!" -> factorial | plain{n} "%" -> percent
?closed{n}: group{n} | closed{n} "!" -> factorial | closed{n} "%" -> percent | FUNCTION group{n} -> call
    | _FRAC group{n} group{n} -> over | PAIR group{NUMBER} group{NUMBER} -> call
    | PAIR "(" sum{NUMBER} "," sum{NUMBER} ")" -> call
group{n}: "(" sum{n} ")"
_FRAC.2: /[dt]?frac/
%ignore /\s+/
"""
DIGITS = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
ALONE = r"(?![0-9.]|\s+\.?[0-9])"  # so `1 1/2` and `1.2.3` are not products


def _choose(n: float, k: float) -> float:
    if n > 5000 or n % 1 or k % 1:
        raise OverflowError
    return math.comb(int(n), int(k))


@dataclass(frozen=True)
class Operation:
    """What it does, and how it is typeset: {0} and {1} stand for its parts."""

    work: Callable[..., float]
    latex: str
    encloses: tuple[int, ...] = (0, 1)  # the parts that need no brackets of their own


def _named(name: str, work: Callable[..., float], parts: str = "{0}") -> Operation:
    return Operation(work, rf"{name}\!\left({parts}\right)")


OPERATIONS = {
    "add": Operation(operator.add, "{0} + {1}", ()),
    "subtract": Operation(operator.sub, "{0} - {1}", ()),
    "times": Operation(operator.mul, r"{0} \cdot {1}", ()),
    "beside": Operation(operator.mul, r"{0} \cdot {1}", ()),
    "over": Operation(operator.truediv, r"\frac{{{0}}}{{{1}}}"),
    "power": Operation(math.pow, "{{{0}}}^{{{1}}}", (1,)),
    "minus": Operation(operator.neg, "-{0}", ()),
    "factorial": Operation(lambda x: math.gamma(x + 1), "{0}!", ()),
    "percent": Operation(lambda x: x / 100, r"{0}\%", ()),
    "group": Operation(float, r"\left({0}\right)"),
}
FUNCTIONS = {
    **dict.fromkeys(["ln", "log"], _named(r"\ln", math.log)),
    **dict.fromkeys(["log2", "log_2"], _named(r"\log_2", math.log2)),
    **dict.fromkeys(["log10", "log_10"], _named(r"\log_{{10}}", math.log10)),
    **{name: _named(rf"\{name}", getattr(math, name)) for name in ("exp", "cosh", "sinh", "tanh")},
    **dict.fromkeys(["atanh", "artanh", "arctanh"], _named(r"\operatorname{{artanh}}", math.atanh)),
    "sigmoid": _named(r"\operatorname{{sigmoid}}", lambda x: (1 + math.tanh(x / 2)) / 2),
    "sqrt": Operation(math.sqrt, r"\sqrt{{{0}}}"),
    "abs": Operation(abs, r"\left|{0}\right|"),
    "factorial": Operation(OPERATIONS["factorial"].work, r"\left({0}\right)!"),
}
PAIRS = {
    **dict.fromkeys(
        ["comb", "binom", "binomial", "choose", "c"], Operation(_choose, r"\binom{{{0}}}{{{1}}}")
    ),
    "rational": OPERATIONS["over"],
    "pow": Operation(math.pow, r"\left({0}\right)^{{{1}}}"),
    "max": _named(r"\max", max, "{0}, {1}"),
    "min": _named(r"\min", min, "{0}, {1}"),
}


class UnreadableError(ValueError):
    """The text is not arithmetic. The message, in Markdown, says what to change."""


@dataclass(frozen=True)
class Expression:
    """Typed maths, as it was understood."""

    latex: str
    work: Callable[[Mapping[str, float]], float]
    inside: str = ""  # of its brackets, if it is a bracketed group

    def value(self, values: Mapping[str, float]) -> float:
        """NaN where it has no real value that a float can hold."""
        try:
            return float(self.work({**CONSTANTS, **values}))
        except (ArithmeticError, ValueError):
            return math.nan


@lru_cache(4096)
def parse(text: str, names: tuple[str, ...] = ()) -> Expression:
    """An expression in the given plain names. Anything before an `=` is only a label."""
    if len(text) > LONGEST:
        raise UnreadableError(f"That is over {LONGEST} characters long. The answer is much shorter.")
    source = re.split("[=≈]", respelt(text))[-1].strip()
    # Dots after a decimal stand for more digits: the same again, if they repeat.
    source = re.sub(r"(\.[0-9]*?)([0-9]+?)\2+\.\.\.", lambda dots: dots[1] + dots[2] * 12, source)
    source = re.sub(r"(?<=[0-9])\.\.\.|[.。]$", "", source)
    known = tuple(sorted({*names, *CONSTANTS}, key=lambda name: (-len(name), name in CONSTANTS, name)))
    try:
        return _expression(_parser(known).parse(source), known)
    except UnexpectedInput as error:
        at_end = getattr(error, "token", Token("", "")).type == "$END"
        rest = "" if at_end else source[error.pos_in_stream :]
        allowed = "".join(f"`{name}`, " for name in sorted(names))
        if rest[:1].isalpha():
            advice = "it has a name that the answer may not use. Put in what that stands for"
        else:
            advice = f"it stops making sense at {quoted(rest)}" if rest else "it ends too soon"
        raise UnreadableError(
            f"{quoted(text)}: {advice}. Use {allowed}numbers, `+ - * / ^`, brackets, `ln`, `exp` and `sqrt`, "
            "with a sign between any two numbers."
        ) from None
    except RecursionError:
        raise UnreadableError("That is nested too deeply. The answer is much simpler.") from None


@lru_cache(32)
def _parser(names: tuple[str, ...]) -> Lark:
    def any_of(words: Collection[str]) -> str:
        """The longest that fits, unless it only begins one of the exercise's own names."""
        spelt = [re.escape(word).replace("/", r"\/") for word in sorted(words, key=len, reverse=True)]
        own = [re.escape(name) for name in names if name.lower().startswith(tuple(words))]
        guard = f"(?!{'|'.join(own)})" if own and words is not names else ""
        return f"{guard}(?:{'|'.join(spelt)})"

    functions = re.sub(r"(log[0-9]+)", r"\1(?=\\s*\\()", any_of(FUNCTIONS))  # `log2` alone is ln 2
    terminals = rf"""
NUMBER: /{DIGITS}{ALONE}/
DECIMAL: /(?:[0-9]+,[0-9]+|{DIGITS}){ALONE}/
FRACTION.3: /(?:[0-9]+\s*)?[{VULGAR}]/
FUNCTION.2: /(?ai:{functions})/
PAIR.2: /(?ai:{any_of(PAIRS)})(?=\s*\()/
NAME: /{any_of(names).replace("_", "_?")}/i
"""
    return Lark(GRAMMAR + terminals, parser="lalr")


def _expression(node: Tree[Token] | Token, names: tuple[str, ...]) -> Expression:
    if isinstance(node, Token):
        return _name(node, names) if node.type == "NAME" else _number(node)
    if node.data == "call":
        operation, children = (FUNCTIONS | PAIRS)[str(node.children[0]).lower()], node.children[1:]
    else:
        operation, children = OPERATIONS[node.data], node.children
    parts = [_expression(child, names) for child in children]
    typeset = [
        part.inside if part.inside and i in operation.encloses else part.latex for i, part in enumerate(parts)
    ]
    return Expression(
        operation.latex.format(*typeset),
        lambda values: operation.work(*(part.work(values) for part in parts)),
        inside=typeset[0] if node.data == "group" else "",
    )


def _name(typed: str, names: tuple[str, ...]) -> Expression:
    """A name in the wrong case is accepted, where no other name has that spelling."""
    alike = (name for name in names if re.fullmatch(re.escape(name).replace("_", "_?"), typed, re.IGNORECASE))
    name = typed if typed in names else next(alike)
    letter, _, index = name.partition("_")
    if letter == "epsilon" or letter in GREEK:
        letter = rf"\{letter.replace('epsilon', 'varepsilon')}"
    elif len(letter) > 1:
        letter = rf"\mathit{{{letter}}}"
    return Expression(f"{letter}_{{{index}}}" if index else letter, lambda values: values[name])


def _number(typed: Token) -> Expression:
    if typed.type == "FRACTION":
        whole, (top, bottom) = typed[:-1].strip(), unicodedata.normalize("NFKC", typed[-1]).split("⁄")
        return Expression(
            rf"{whole}\tfrac{{{top}}}{{{bottom}}}", lambda _: float(whole or 0) + int(top) / int(bottom)
        )
    if re.fullmatch("[1-9][0-9]{0,2},[0-9]{3}", typed):
        raise UnreadableError("That comma could mark decimals or thousands. Use a point, or leave it out.")
    number = float(typed.replace(",", "."))
    if math.isinf(number):
        raise UnreadableError(f"{quoted(typed)} is too large a number.")
    return Expression(re.sub(r"(.+)e\+?(.+)", r"(\1 \\cdot 10^{\2})", f"{number:.12g}"), lambda _: number)
