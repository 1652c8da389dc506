"""A user's picture as a whole side of a card."""

from pathlib import Path

from printkit.design.checks import check_back_shape
from printkit.design.easel import Easel
from printkit.design.frame import PICTURE_BLEED
from printkit.errors import Where
from printkit.model.geometry import MAX_BLEED, Size
from printkit.model.marks import BLACK, Form


def picture_back(path: Path, size: Size, bleed: float, easel: Easel, where: Where) -> Form:
    # The picture fills the card exactly; an enlarged copy beneath it is the bleed.
    box, reach = size.box, max(bleed, PICTURE_BLEED)
    marks = easel.draw(path, box.inset(-reach), BLACK, where, crop=0, sharp=False)
    marks += easel.draw(path, box, BLACK, where, crop=0)
    if picture := easel._gallery.get(path, where):
        check_back_shape(picture.size, size, where, easel._report)
    return Form(marks, box.inset(-MAX_BLEED))
