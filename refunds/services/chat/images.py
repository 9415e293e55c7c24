"""Turning an upload into a plain JPEG that holds nothing but the picture."""

from collections.abc import Callable
from io import BytesIO
from threading import BoundedSemaphore

from pi_heif import open_heif, register_heif_opener
from PIL import ExifTags, Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from refunds.capped import MOST_CPU_SECONDS, TooCostly, run_capped

MAX_BYTES = 10 * 1024 * 1024
_LONGEST_SIDE = 2000
# What each decoder can hold within the cap on memory. A JPEG is scaled down while it is decoded.
_MOST_MEGAPIXELS = {"JPEG": 175, "PNG": 52, "WEBP": 13, "GIF": 52, "HEIF": 52}
_MOST_MEGAPIXELS_OF_DEEP_HEIC = 30
_ROWS_AT_ONCE = 50
_BITS_APART = 6
_DECODERS = BoundedSemaphore(2)

# Each thread's stack would count against the cap on memory.
register_heif_opener(decode_threads=0)


class NoImage(ValueError):
    pass


class TooManyPixels(NoImage):
    def __init__(self, megapixels: int) -> None:
        self.megapixels = megapixels


def clean_copy(upload: bytes) -> tuple[bytes, str]:
    """The picture, upright and scaled down, and its fingerprint."""
    # A HEIC is decoded at its full size, and a phone's largest must pass on a slow server too.
    cpu_seconds = MOST_CPU_SECONDS * (2 if upload[4:8] == b"ftyp" else 1)
    try:
        with _DECODERS:
            return run_capped(_clean_copy, upload, cpu_seconds)
    except TooCostly:
        raise NoImage from None


def _clean_copy(upload: bytes) -> tuple[bytes, str]:
    Image.MAX_IMAGE_PIXELS = None  # Ours are lower, and the refusal names them.
    try:
        with Image.open(BytesIO(upload), formats=list(_MOST_MEGAPIXELS)) as source:
            if source.width * source.height > (megapixels := _most_megapixels(source)) * 10**6:
                raise TooManyPixels(megapixels)
            canvas = _small_heic(upload) if source.format == "HEIF" else _small_picture(source)
    except TooManyPixels:
        raise
    except Exception:
        # Each decoder has its own ways to fail on a broken file.
        raise NoImage from None
    canvas.info.clear()
    canvas.save(jpeg := BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue(), _fingerprint(canvas)


def _most_megapixels(source: Image.Image) -> int:
    if source.format == "HEIF" and source.info["bit_depth"] > 8:
        return _MOST_MEGAPIXELS_OF_DEEP_HEIC
    if not isinstance(source, JpegImageFile):
        return _MOST_MEGAPIXELS[source.format or ""]
    if not source.info.get("progressive"):
        return _MOST_MEGAPIXELS["JPEG"]
    # A progressive JPEG is held whole, at two bytes for each sample of each colour.
    samples = [across * down for _, across, down, _ in source.layer]
    return int(96 * max(samples) / sum(samples))


def _small_picture(source: Image.Image) -> Image.Image:
    source.draft("RGB", _fitted(source.size))
    canvas = _scaled(source.size, lambda top, bottom: source.crop((0, top, source.width, bottom)))
    canvas.getexif()[ExifTags.Base.Orientation] = source.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(canvas)


def _small_heic(upload: bytes) -> Image.Image:
    """Read from the decoder's own pixels, which are upright, since Pillow's copy would double the memory."""
    heic = open_heif(BytesIO(upload), remove_stride=False)
    pixels, stride = memoryview(heic.data), heic.stride

    def strip(top: int, bottom: int) -> Image.Image:
        rows = bytes(pixels[top * stride : bottom * stride])
        return Image.frombytes(heic.mode, (heic.size[0], bottom - top), rows, "raw", heic.mode, stride)

    return _scaled(heic.size, strip)


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    scale = min(1, _LONGEST_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _scaled(size: tuple[int, int], strip: Callable[[int, int], Image.Image]) -> Image.Image:
    """Scale a strip at a time, since Pillow would copy the whole of a picture to convert it."""
    # Pixels are pasted on a new canvas, so no metadata of any kind can come along.
    canvas = Image.new("RGB", _fitted(size), "white")
    for top in range(0, canvas.height, _ROWS_AT_ONCE):
        bottom = min(top + _ROWS_AT_ONCE, canvas.height)
        rows = strip(top * size[1] // canvas.height, bottom * size[1] // canvas.height)
        rows = rows.convert("RGBA" if rows.has_transparency_data else "RGB")
        rows = rows.resize((canvas.width, bottom - top), Image.Resampling.HAMMING)
        canvas.paste(rows, (0, top), rows if rows.mode == "RGBA" else None)
    return canvas


def look_alike(one: str, other: str) -> bool:
    return (int(one, 16) ^ int(other, 16)).bit_count() <= _BITS_APART


def _fingerprint(image: Image.Image) -> str:
    """A difference hash, which scaling and saving again hardly change."""
    grey = image.convert("L").resize((9, 8), Image.Resampling.LANCZOS).tobytes()
    bits = (grey[row * 9 + column] > grey[row * 9 + column + 1] for row in range(8) for column in range(8))
    return f"{sum(bit << place for place, bit in enumerate(bits)):016x}"
