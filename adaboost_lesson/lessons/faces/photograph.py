"""From the bytes of an image file to a grey, upright photograph that is small enough to scan."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from adaboost_lesson.core.stump import Array
from adaboost_lesson.lessons.faces.windows import SIDE

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
LONGEST_SIDE = 512
MOST_PIXELS = 64_000_000  # to unpack. A JPEG is unpacked at as little as an eighth of its width.
TOO_LARGE = "The picture has too many pixels. Save a copy that is under 8,000 pixels on each side."


def read_photograph(content: bytes, side: int = LONGEST_SIDE) -> Array:
    """Brightness from 0 to 1, with no side longer than `side`. What cannot be used raises a ValueError."""
    try:
        # Pillow warns of large pictures, which we measure ourselves, and of odd tags, which do no harm.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=FORMATS) as image:
            image.draft(None, (2 * side, 2 * side))
            if image.width * image.height > MOST_PIXELS:
                raise ValueError(TOO_LARGE)
            ImageOps.exif_transpose(image, in_place=True)
            grey, white = _grey(image)
    except Image.DecompressionBombError:
        raise ValueError(TOO_LARGE) from None
    except UnidentifiedImageError:
        raise ValueError(
            "This is not a JPEG, PNG, WebP, GIF, BMP or TIFF picture. "
            "If it is a phone's HEIC photograph, save a copy as JPEG."
        ) from None
    except (OSError, SyntaxError) as error:  # Pillow raises the second for a broken PNG
        raise ValueError("The picture is damaged or cut short. Try another copy of it.") from error
    grey.thumbnail((side, side))
    if min(grey.size) < SIDE:
        raise ValueError(
            f"The picture is too small or too narrow. It would be scanned at {grey.width} × {grey.height} "
            f"pixels, and a face needs {SIDE} × {SIDE}."
        )
    return np.nan_to_num(np.asarray(grey, float) / white).clip(0, 1)


def _grey(image: Image.Image) -> tuple[Image.Image, float]:
    """One channel, and the value in it that stands for white. What is transparent becomes white."""
    if image.mode.startswith(("I", "F")):  # more than 8 bits, of which a camera may use any number
        deep = np.asarray(image, np.float32)
        return Image.fromarray(deep), float(np.nanmax(deep)) or 1.0
    if not image.has_transparency_data:
        return image.convert("L"), 255
    clear = image if image.mode == "RGBA" else image.convert("RGBA")  # which would copy it
    paper = Image.new("L", image.size, "white")
    paper.paste(clear.convert("L"), mask=clear)
    return paper, 255
