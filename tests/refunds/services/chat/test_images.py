from io import BytesIO

import pillow_heif
import pytest
from PIL import Image

from refunds.capped import TooCostly, run_capped
from refunds.services.chat.images import TooManyPixels, clean_copy, look_alike
from tests.pictures import picture


def blank(kind, size, mode="RGB", **options):
    Image.new(mode, size).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def test_a_phones_48_megapixels_are_scaled_down_to_the_same_picture():
    jpeg, fingerprint = clean_copy(picture(size=(8064, 6048)))
    assert Image.open(BytesIO(jpeg)).size == (1500, 2000)
    assert look_alike(fingerprint, clean_copy(picture())[1])


def test_a_phones_48_megapixel_heic_is_read_within_the_caps():
    heic = pillow_heif.from_pillow(Image.new("RGB", (8064, 6048), "red"))
    heic.save(file := BytesIO(), tile_size=512, enc_params={"preset": "ultrafast"})
    assert Image.open(BytesIO(clean_copy(file.getvalue())[0])).size == (2000, 1500)


def test_a_heic_is_the_same_picture_as_its_jpeg():
    assert look_alike(clean_copy(picture(kind="HEIC", size=(2050, 301)))[1], clean_copy(picture())[1])


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "LA"), ("GIF", "RGBA"), ("WEBP", "RGBA")]
)
def test_what_is_transparent_becomes_white(kind, mode):
    image = Image.open(BytesIO(clean_copy(blank(kind, (2500, 333), mode))[0]))
    assert (image.size, image.getextrema()) == ((2000, 266), ((255, 255),) * 3)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: blank("PNG", (8000, 8000), "1"), 52),
        (lambda: blank("GIF", (8000, 8000), "P"), 52),
        (lambda: blank("WEBP", (4000, 4000), lossless=True, method=0), 13),
        (lambda: blank("JPEG", (6000, 6000), progressive=True, subsampling=0), 32),
    ],
)
def test_each_format_has_the_limit_that_its_decoder_needs(make, limit):
    with pytest.raises(TooManyPixels) as refusal:
        clean_copy(make())
    assert refusal.value.megapixels == limit


def take_memory(data):
    return len(data * 400_000_000)


def take_time(data):
    return sum(range(10**12))


@pytest.mark.parametrize("read", [take_memory, take_time])
def test_a_decoder_is_stopped_at_its_cap(read):
    with pytest.raises(TooCostly):
        run_capped(read, b"a", cpu_seconds=2)
