"""Turning an upload into a plain JPEG that holds nothing but the picture."""

from io import BytesIO

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

MAX_BYTES = 10 * 1024 * 1024
_MAX_PIXELS = 64_000_000
_LONGEST_SIDE = 2000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
_BITS_APART = 6

register_heif_opener()


class NoImage(ValueError):
    pass


class TooManyPixels(NoImage):
    pass


def clean_copy(upload: bytes) -> tuple[bytes, str]:
    """The picture, upright and scaled down, and its fingerprint."""
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as source:
            source.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
            if source.width * source.height > _MAX_PIXELS:
                raise TooManyPixels
            source.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(source).convert("RGBA")
    except TooManyPixels:
        raise
    except Image.DecompressionBombError:
        raise TooManyPixels from None
    except Exception:
        # Each decoder has its own ways to fail on a broken file.
        raise NoImage from None
    # Pixels are pasted on a new canvas, so no metadata of any kind can come along.
    canvas, jpeg = Image.new("RGB", upright.size, "white"), BytesIO()
    canvas.paste(upright, mask=upright)
    canvas.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue(), _fingerprint(canvas)


def look_alike(one: str, other: str) -> bool:
    return (int(one, 16) ^ int(other, 16)).bit_count() <= _BITS_APART


def _fingerprint(image: Image.Image) -> str:
    """A difference hash, which scaling and saving again hardly change."""
    grey = image.convert("L").resize((9, 8), Image.Resampling.LANCZOS).tobytes()
    bits = (grey[row * 9 + column] > grey[row * 9 + column + 1] for row in range(8) for column in range(8))
    return f"{sum(bit << place for place, bit in enumerate(bits)):016x}"
