"""The least that printing photographs can cost: draft, shrink and save each, and nothing else.

With `make COUNT` it writes the photographs instead.
"""

import io
import sys
from pathlib import Path

from PIL import Image

PIXELS = (4000, 3000)
DIFFERENT = 20  # any further files repeat these


def make(count):
    Path("photos").mkdir(exist_ok=True)
    for number in range(count):
        path = Path(f"photos/{number}.jpg")
        if path.exists():
            continue
        if number >= DIFFERENT:
            path.hardlink_to(f"photos/{number % DIFFERENT}.jpg")
        else:
            photograph().save(path, quality=92)


def photograph():
    """Detail at every scale, down to a sensor's grain, so that it packs like a phone's."""
    image = Image.new("RGB", (4, 3), "grey")
    for width, weight in ((8, 0.9), (40, 0.4), (200, 0.2), (1000, 0.12), (PIXELS[0], 0.05)):
        size = (width, width * 3 // 4)
        bands = [Image.effect_noise(size, 90) for _ in range(3 if width < 1000 else 1)]
        noise = Image.merge("RGB", bands) if len(bands) == 3 else bands[0].convert("RGB")
        image = Image.blend(image.resize(size, Image.BICUBIC), noise, weight)
    return image


def shrink(count, size):
    with Path("pillow.bin").open("wb") as written:
        for number in range(count):
            with Image.open(f"photos/{number}.jpg") as image:
                image.draft("RGB", size)
                image.thumbnail(size)
                image.save(encoded := io.BytesIO(), "JPEG", quality=90)
                written.write(encoded.getvalue())


if __name__ == "__main__":
    job, *numbers = sys.argv[1:]
    count, *size = map(int, numbers)
    make(count) if job == "make" else shrink(count, tuple(size))
