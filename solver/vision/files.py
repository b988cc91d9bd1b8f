"""Picture files: which are accepted, and how one becomes upright RGB pixels."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from solver.vision.errors import ImageError

MAX_IMAGE_BYTES = 25 * 1024 * 1024
MAX_IMAGE_PIXELS = 60_000_000
FORMATS = ("PNG", "JPEG", "WEBP", "HEIF")

TOO_MANY_PIXELS = f"The picture has more than {MAX_IMAGE_PIXELS // 1_000_000} megapixels."
DAMAGED = "The picture is damaged or cut short."
# What Pillow and libheif raise on a broken file.
DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError)

register_heif_opener()
# Any picture that Pillow warns of is past our own limit, and is refused with a message of ours.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def check_image(data: bytes) -> None:
    """Raise ImageError unless the file's size and header are those of a picture that can be read."""
    _opened(data)


def decode(data: bytes, longest_side: int) -> Image.Image:
    """The picture in RGB, the way up that it was taken, shrunk to at most `longest_side`."""
    image = _opened(data)
    try:
        image.draft("RGB", (longest_side, longest_side))
        if image.mode == "I;16":
            image = image.point(lambda level: level / 256)
        if image.mode not in ("RGB", "RGBA"):
            image = image.convert("RGBA" if image.has_transparency_data else "L" if _is_grey(image) else "RGB")
        image.thumbnail((longest_side, longest_side), Image.Resampling.HAMMING)
        image = ImageOps.exif_transpose(image)
    except DECODING_ERRORS as error:
        raise ImageError(DAMAGED) from error
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return image.convert("RGB")


def _is_grey(image: Image.Image) -> bool:
    return Image.getmodebase(image.mode) == "L"


def _opened(data: bytes) -> Image.Image:
    if not data:
        raise ImageError("The file is empty.")
    if len(data) > MAX_IMAGE_BYTES:
        raise ImageError(f"The picture is larger than {MAX_IMAGE_BYTES // 1024**2} MB.")
    try:
        image = Image.open(BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError as error:
        raise ImageError("The file is not a PNG, JPEG, WebP or HEIC picture.") from error
    except Image.DecompressionBombError as error:
        raise ImageError(TOO_MANY_PIXELS) from error
    except DECODING_ERRORS as error:
        raise ImageError(DAMAGED) from error
    if image.width * image.height > MAX_IMAGE_PIXELS:
        raise ImageError(TOO_MANY_PIXELS)
    return image
