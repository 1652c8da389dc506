"""Checksums of what a face prints, whatever made it so: its card, layout, art or fonts."""

from collections.abc import Sequence

from printkit.model.marks import Bitmap, Form, Group, Image, Mark, TextLine
from printkit.output import checksum


class Fingerprints:
    def __init__(self) -> None:
        self._known: dict[Form | Bitmap, str] = {}

    def of(self, drawing: Form | Bitmap) -> str:
        if drawing not in self._known:
            content = (
                drawing.data if isinstance(drawing, Bitmap) else self._all(drawing.marks).encode()
            )
            self._known[drawing] = checksum(content)[:16]
        return self._known[drawing]

    def _all(self, marks: Sequence[Mark]) -> str:
        return ";".join(map(self._one, marks))

    def _one(self, mark: Mark) -> str:
        if isinstance(mark, Form):
            return self.of(mark)
        if isinstance(mark, Group):
            return f"{_rounded((mark.matrix, mark.clip))}[{self._all(mark.marks)}]"
        if isinstance(mark, Image):
            return _rounded(mark.box) + self.of(mark.bitmap)
        if isinstance(mark, TextLine):
            runs = tuple((run.font.name, run.text, run.width) for run in mark.runs)
            return _rounded((mark._replace(runs=()), runs))
        return _rounded(mark)


def _rounded(value: object) -> str:
    """Another machine's sines may differ in their last digits."""
    if isinstance(value, tuple):
        return f"({','.join(map(_rounded, value))})"
    return f"{round(value, 3) + 0.0}" if isinstance(value, int | float) else repr(value)
