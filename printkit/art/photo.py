"""PNG and JPEG files to upright sRGB bitmaps."""

import io
from contextlib import suppress

from PIL import Image as Pillow, ImageCms, ImageOps

from printkit import limits
from printkit.art._quiet import quiet_pillow
from printkit.art.picture import Picture
from printkit.errors import InputError
from printkit.model.geometry import Size
from printkit.model.marks import Bitmap, Image

_LONGEST_SIDE = 3200  # pixels: over 600 dpi on a tarot card, and no printer shows more
_TOO_LARGE = f"It has too many pixels: the limit is {limits.IMAGE_PIXELS:,}."


def read_photo(data: bytes) -> Picture:
    try:
        with quiet_pillow():
            source = Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if source.width * source.height > limits.IMAGE_PIXELS:
                raise Pillow.DecompressionBombError
            as_saved = source.size
            plain_jpeg = (
                source.format == "JPEG"
                and source.mode in ("RGB", "L")
                and not source.getexif()  # it may be turned, or say where it was taken
                and "icc_profile" not in source.info
            )
            if source.mode in ("RGB", "RGBA", "CMYK"):  # before anything copies all of it
                source.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            shrunk = max(as_saved) / max(source.size)
            image = _in_srgb(ImageOps.exif_transpose(source))
    except Pillow.DecompressionBombError:
        raise InputError(
            _TOO_LARGE, "Scale it down; 1000 x 1500 is plenty.", code="over-limit"
        ) from None
    except (OSError, SyntaxError, ValueError):
        message = "The file is damaged, or is not a PNG, JPEG or SVG."
        raise InputError(
            message, "Save it again in one of those formats.", code="bad-art"
        ) from None
    size = Size(image.width * shrunk, image.height * shrunk)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    if plain_jpeg and image.size == as_saved:
        bitmap = Bitmap(data, transparent=False)
    else:
        bitmap = to_bitmap(image, lossy=source.format != "PNG")
    return Picture(size, [Image(size.box, bitmap)], bitmap, scalable=False)


def to_bitmap(image: Pillow.Image, lossy: bool = False) -> Bitmap:
    transparent = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    image = image.convert("RGBA" if transparent else "RGB")
    image.info = {}  # a camera's location has no place in a PDF or on a web page
    encoded = io.BytesIO()
    if lossy and not transparent:
        image.save(encoded, "JPEG", quality=92)
    else:
        image.save(encoded, "PNG", compress_level=3)
    return Bitmap(encoded.getvalue(), transparent)


@quiet_pillow()
def thumbnail(bitmap: Bitmap, side: int) -> Bitmap:
    image = Pillow.open(io.BytesIO(bitmap.data))
    image.thumbnail((side, side))
    return to_bitmap(image, lossy=True)


def _in_srgb(image: Pillow.Image) -> Pillow.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a profile that does not fit is as good as none
            target = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), target, outputMode=mode
            )
            return converted or image
    return image.convert(mode)
