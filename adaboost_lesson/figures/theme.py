"""The colours and type of every picture. The learner's own matplotlib settings are left alone."""

from collections.abc import Collection, Sequence
from typing import Any
from unicodedata import east_asian_width

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font

# Okabe and Ito's palette, which colour-blind readers can tell apart. Shape or a label repeats each colour.
BLUE = "#0072B2"  # class +1
ORANGE = "#E08A00"  # class −1
ORANGE_TEXT = "#A86400"  # the same, dark enough to read
RED = "#C8401A"  # mistakes
GREEN = "#00875F"  # right answers, minima
PURPLE = "#A8508A"  # bounds and losses
INK = "#1F2430"
GREY = "#6B7280"
FAINT = "#D5D9E0"

# What Linux, macOS and Windows offer for Chinese, Japanese and Korean. The first found of each is used.
CJK_FONTS = (
    ("PingFang SC", "Hiragino Sans GB", "Heiti TC", "Microsoft YaHei", "WenQuanYi Zen Hei", "SimHei"),
    ("Hiragino Sans", "Yu Gothic", "Meiryo", "IPAexGothic", "IPAGothic", "Droid Sans Fallback"),
    ("Apple SD Gothic Neo", "Malgun Gothic", "NanumGothic"),
)
ALL_THREE = ("Noto Sans CJK SC", "Noto Sans CJK JP", "Source Han Sans SC", "Arial Unicode MS")


def fonts_among(installed: Collection[str]) -> list[str]:
    """The pictures' font, and then those from which it borrows the letters that it lacks."""
    found = (next((name for name in (*ALL_THREE, *own) if name in installed), None) for own in CJK_FONTS)
    return ["DejaVu Sans", *dict.fromkeys(filter(None, found))]


FONTS = fonts_among(fontManager.get_font_names())
DPI = 100
STYLE: dict[Any, Any] = {
    "font.family": FONTS,
    "font.size": 10.5,
    "text.color": INK,
    "text.usetex": False,
    "mathtext.fontset": "dejavusans",
    "figure.facecolor": "white",  # opaque, so that it is legible in a dark theme
    "figure.constrained_layout.w_pad": 0.07,
    "figure.constrained_layout.h_pad": 0.07,
    "axes.facecolor": "white",
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.grid": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titley": 1.0,  # a fixed place spares a search on every draw
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelsize": 9.5,
    "ytick.labelsize": 9.5,
    "lines.linewidth": 2.2,
    "legend.frameon": False,
    "savefig.bbox": None,
    "savefig.facecolor": "white",
}


def panels(widths: Sequence[float] = (1,), size: tuple[int, int] = (900, 360)) -> tuple[Figure, list[Axes]]:
    """A figure of `size` pixels with one row of axes, as wide as `widths` says relative to each other."""
    figure = blank(size)
    return figure, list(figure.subplots(1, len(widths), width_ratios=widths, squeeze=False)[0])


def blank(size: tuple[int, int] = (900, 360)) -> Figure:
    """A figure with no axes yet. Made without pyplot, so nothing shows it twice or keeps it alive."""
    figure = Figure((size[0] / DPI, size[1] / DPI), dpi=DPI, layout="constrained")
    FigureCanvasAgg(figure)
    return figure


def drawable(text: str) -> bool:
    """Whether the pictures' fonts have every character. Other names belong in the caption or a table."""
    fonts = [get_font(findfont(FontProperties(family=[name]))) for name in FONTS]
    return all(any(font.get_char_index(ord(character)) for font in fonts) for character in text)


def columns(text: str) -> int:
    """The room that a text takes, in Latin letters. A Chinese, Japanese or Korean one counts as two."""
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


def sub(index: int) -> str:
    """12 as ₁₂. Changing labels use this, since mathtext costs 10 ms for each new string."""
    return str(index).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))


def number(value: float, spec: str = ".2f") -> str:
    """A number with a true minus sign, and no −0.00."""
    sign = "+" * spec.startswith("+")
    return format(value, f"{sign}z{spec.lstrip('+')}").replace("-", "−").replace("inf", "∞")
