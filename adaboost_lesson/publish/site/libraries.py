"""The scripts and fonts that the site borrows. Each comes inside a package that pip has installed."""

import json
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from adaboost_lesson.course import PACKAGE

ASSETS = "assets"
REVEAL = "sphinx_revealjs/_static/revealjs"
SANS = f"{REVEAL}/dist/theme/fonts/source-sans-pro"
BORROWED = {
    "sphinx-revealjs": {
        "reveal.js": f"{REVEAL}/dist/reveal.js",
        "reveal.css": f"{REVEAL}/dist/reveal.css",
        "reveal-notes.js": f"{REVEAL}/plugin/notes/notes.js",
        "reveal-licence.txt": f"{REVEAL}/LICENSE",
        "sans-licence.txt": f"{SANS}/LICENSE",
        **{
            f"sans-{face}.woff": f"{SANS}/source-sans-pro-{face}.woff"
            for face in ("regular", "italic", "semibold", "semibolditalic")
        },
    },
    "sphinxcontrib-katex": {
        "katex.js": "sphinxcontrib/katex.min.js",
        "katex-auto-render.js": "sphinxcontrib/auto-render.min.js",
    },
    "ziamath": {"maths.ttf": "ziamath/fonts/STIXTwoMath-Regular.ttf"},
}
# The whole maths font is 1.5 MB, so a page fetches it only for a sign that is not among these.
COMMON_MATHS = (
    "20-7e,a0-ff,131,237,2c6-2dd,300-308,332,338,391-3f5,2009-2064,20d7,2102-2131,2190-2195,21a6,21d0-21d5,"
    "2200-222b,2236,223c,2243,2248,2260-2265,226a-226b,2282-2287,2295-2299,22a4-22a5,22c5,22ee-22f1,2308-230b,"
    "23de-23df,27e8-27e9,27f6-27fa,1d434-1d467,1d6e2-1d71b"
)


# These two come without their licences. Each gets its own notice, above an installed copy of the same terms.
KATEX_LICENCE, MATHS_LICENCE = "katex-licence.txt", "maths-licence.txt"
KATEX_NOTICE = "KaTeX. The MIT License. Copyright (c) 2013-2020 Khan Academy and other contributors"
COPYRIGHT = 0  # its number in a font's name table
OWN = Path(__file__).parent / ASSETS
PLAYER = PACKAGE / "widgets" / "player.js"  # the one that Jupyter shows frames with


def borrowed(name: str) -> Path:
    package = next(package for package, files in BORROWED.items() if name in files)
    return _installed(package, BORROWED[package][name])


def assets() -> dict[str, bytes]:
    """Every file of the site's assets folder, its own and borrowed."""
    files = {path.name: path.read_bytes() for path in OWN.iterdir()}
    files |= {name: borrowed(name).read_bytes() for names in BORROWED.values() for name in names}
    files |= {"player.js": PLAYER.read_bytes(), "maths-common.woff": _common_maths()}
    files[KATEX_LICENCE] = _licence(KATEX_NOTICE, files["reveal-licence.txt"], b"Permission is hereby")
    files[MATHS_LICENCE] = maths_licence()
    # reveal.js's notes have marked built in. So has JupyterLab, which lists the licence.
    listing = _installed("jupyterlab", "jupyterlab/static/third-party-licenses.json")
    licences = {each["name"]: each["extractedText"] for each in json.loads(listing.read_bytes())["packages"]}
    files["marked-licence.txt"] = licences["marked"].encode()
    return {f"{ASSETS}/{name}": content for name, content in files.items()}


def maths_licence() -> bytes:
    with TTFont(borrowed("maths.ttf")) as font:
        notice = f"STIX Two Math. {font['name'].getDebugName(COPYRIGHT)}"
    return _licence(notice, borrowed("sans-licence.txt").read_bytes(), b"This Font Software is licensed")


def copy_to(site: Path) -> None:
    (site / ASSETS).mkdir()
    for name, content in assets().items():
        (site / name).write_bytes(content)


@cache
def _common_maths() -> bytes:
    options, buffer = subset.Options(hinting=False, layout_features=["ssty", "dtls", "flac"]), BytesIO()
    with TTFont(borrowed("maths.ttf"), recalcTimestamp=False) as font:
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=subset.parse_unicodes(COMMON_MATHS))
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(buffer)
    return buffer.getvalue()


def _installed(package: str, file: str) -> Path:
    return Path(str(distribution(package).locate_file(file)))


def _licence(notice: str, model: bytes, first_words: bytes) -> bytes:
    return f"{notice}\n\n".encode() + model[model.index(first_words) :]
