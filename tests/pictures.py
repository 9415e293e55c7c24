import random
from io import BytesIO

import pillow_heif
from PIL import Image

SECRET = "Taken at home"


def picture(seed=1, kind="JPEG", size=(640, 480)):
    """A photo as a phone saves it: on its side, with a place and a description."""
    image = Image.frombytes("RGB", (12, 9), random.Random(seed).randbytes(12 * 9 * 3)).resize(size)
    exif, file = Image.Exif(), BytesIO()
    exif[0x010E], exif[0x0112], exif[0x8825] = SECRET, 6, {1: "N", 2: (51.0, 30.0, 0.0)}
    if kind == "HEIC":
        pillow_heif.from_pillow(image).save(file, exif=exif.tobytes())
    else:
        image.save(file, kind, exif=exif, comment=SECRET)
    return file.getvalue()
