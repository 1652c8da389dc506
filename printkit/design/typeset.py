"""Breaking text into lines, and shrinking it until it fits its box."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.design.fonts import Family
from printkit.errors import InputError, counted, quoted
from printkit.markup import Span
from printkit.model.geometry import POINT, Box
from printkit.model.layout import SMALLEST_TEXT
from printkit.model.marks import BLACK, Color, Mark, Run, TextLine

ASCENT, DESCENT = 0.87, 0.23  # ems above and below the baseline
_PARAGRAPH_GAP = 0.25  # ems
_ICON_SIDE = 1.05  # ems
_SIZE_STEP = 0.25  # points
_CJK = "\u3040-\u30ff\u3400-\u9fff"  # a line may break after any of these
_TOKEN = re.compile(rf"\n| +|\d\S* cm\b[^ \n]*|[^ \n{_CJK}]*[{_CJK}][、。，！？」）]*|[^ \n]+")
_ENDS_CJK = re.compile(f"[{_CJK}、。，！？」）]$")
_ROLES = {(0, 0): "text", (1, 0): "bold", (0, 1): "italic", (1, 1): "bold_italic"}

IconDrawer = Callable[[str, Box, Color], list[Mark]]


class Style(NamedTuple):
    size: float = 9
    color: Color = BLACK
    title: bool = False
    align: Literal["left", "center", "right"] = "left"
    valign: Literal["top", "middle", "bottom"] = "top"
    leading: float = 1.2
    tracking: float = 0
    upper: bool = False
    smallest: float = SMALLEST_TEXT


@dataclass(slots=True)
class _Word:
    pieces: tuple[Run | str, ...]  # a str names an icon
    width: float  # ems
    space: tuple[Run, ...]  # before it, unless it starts a line
    space_width: float


class _Line(NamedTuple):
    words: list[_Word]
    width: float
    baseline: float  # ems below the top


class SetText(NamedTuple):
    marks: list[Mark]
    size: float
    bounds: Box


class Paragraphs:
    """Shaped text, ready to be measured or set at any size."""

    def __init__(self, spans: Sequence[Span], style: Style, family: Family) -> None:
        self._style = style
        self._paragraphs: list[list[_Word]] = [[]]
        if style.upper:
            spans = [span if span.icon else span._replace(text=span.text.upper()) for span in spans]
        title = style.title and family.title_role("".join(s.text for s in spans if not s.icon))
        space: tuple[Run, ...] = ()
        glued = False
        for span in spans:
            role = title or _ROLES[span.bold, span.italic]
            for token in [span.text] if span.icon else _TOKEN.findall(span.text):
                if span.icon:
                    self._append((token,), _ICON_SIDE, space, glued)
                    space, glued = (), True
                elif token == "\n":
                    self._paragraphs.append([])
                    space, glued = (), False
                elif token[0] == " ":
                    space, glued = family.runs(token, role), False
                else:
                    runs = family.runs(token, role)
                    self._append(runs, self._width(runs), space, glued)
                    space, glued = (), token.isascii() or not _ENDS_CJK.search(token)

    def _width(self, runs: tuple[Run, ...]) -> float:
        width = 0.0
        for run in runs:
            width += run.width + self._style.tracking * len(run.text)
        return width

    def _append(
        self, pieces: tuple[Run | str, ...], width: float, space: tuple[Run, ...], glued: bool
    ) -> None:
        words = self._paragraphs[-1]
        if glued:
            words[-1].pieces += pieces
            words[-1].width += width
        else:
            words.append(_Word(pieces, width, space, self._width(space)))

    def _lines(self, measure: float) -> list[_Line]:
        """Greedy line breaking at a width in ems."""
        lines = []
        baseline = ASCENT
        for words in self._paragraphs:
            start, width = 0, 0.0
            for index, word in enumerate(words):
                if index == start:
                    width = word.width
                elif width + word.space_width + word.width <= measure:
                    width += word.space_width + word.width
                else:
                    lines.append(_Line(words[start:index], width, baseline))
                    start, width, baseline = index, word.width, baseline + self._style.leading
            if words:
                lines.append(_Line(words[start:], width, baseline))
            baseline += (self._style.leading if words else _PARAGRAPH_GAP) + _PARAGRAPH_GAP
        return lines

    def height(self, width: float, size: float) -> float:
        """The millimetres needed at this width; infinite if a word is wider."""
        em = size * POINT
        lines = self._lines(width / em)
        if any(line.width * em > width + 1e-6 for line in lines):
            return math.inf
        return (lines[-1].baseline + DESCENT) * em if lines else 0

    def largest_size(self, box: Box) -> float | None:
        """The largest size that fits, from the style's own down to its smallest."""
        largest, smallest = max(self._style.size, self._style.smallest), self._style.smallest

        def fits(size: float) -> bool:
            return self.height(box.width, size) <= box.height + 1e-6

        if fits(largest):
            return largest
        low, high = -1, math.ceil((largest - smallest) / _SIZE_STEP)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if fits(smallest + middle * _SIZE_STEP) else (low, middle)
        return smallest + low * _SIZE_STEP if low >= 0 else None

    def overflow(self, box: Box, what: str) -> InputError:
        """The error for a text that `largest_size` found no size for."""
        message = f"The {what} does not fit, even at {self._style.smallest:g} pt."
        return InputError(message, self._excess(box), code="text-overflow")

    def _excess(self, box: Box) -> str:
        em = self._style.smallest * POINT
        lines = self._lines(box.width / em)
        for line in lines:
            if line.width * em > box.width:
                word = "".join(p if isinstance(p, str) else p.text for p in line.words[0].pieces)
                return f"{quoted(word)} is too wide for one line: break or shorten it."
        total = sum(len(line.words) for line in lines)
        over = sum(len(line.words) for line in lines if (line.baseline + DESCENT) * em > box.height)
        return f"Cut about {over:,} of its {counted(total, 'word')} ({over / total:.0%})."

    def set(self, box: Box, size: float, draw_icon: IconDrawer | None = None) -> SetText:
        style, em = self._style, size * POINT
        lines = self._lines(box.width / em)
        if not lines:
            return SetText([], size, box.centred(0, 0))
        if style.align == "center" and len(lines) > len(self._paragraphs):
            lines = self._balanced(lines)
        across = {"left": 0, "center": 0.5, "right": 1}[style.align]
        height = (lines[-1].baseline + DESCENT) * em
        top = box.top + (box.height - height) * {"top": 0, "middle": 0.5, "bottom": 1}[style.valign]
        marks: list[Mark] = []
        for line in lines:
            left = box.left + (box.width - (line.width - style.tracking) * em) * across
            marks += self._line_marks(line, left, top + line.baseline * em, size, draw_icon)
        widest = max(line.width for line in lines) * em
        return SetText(
            marks, size, Box.at(box.left + (box.width - widest) * across, top, widest, height)
        )

    def _balanced(self, lines: list[_Line]) -> list[_Line]:
        """Centred text looks best in lines of about one length, with no lone last word."""
        widest = max(line.width for line in lines)
        for share in (0.6, 0.7, 0.8, 0.9):
            if share * widest * len(lines) >= 0.9 * sum(line.width for line in lines):
                narrower = self._lines(share * widest)
                if len(narrower) == len(lines):
                    return narrower
        return lines

    def _line_marks(
        self, line: _Line, left: float, baseline: float, size: float, draw_icon: IconDrawer | None
    ) -> list[Mark]:
        style, em = self._style, size * POINT
        marks: list[Mark] = []
        runs: list[Run] = []
        for index, word in enumerate(line.words):
            runs += word.space if index else ()
            for piece in word.pieces:
                if not isinstance(piece, str):
                    runs.append(piece)
                    continue
                marks.append(
                    TextLine(left, baseline, size, style.color, tuple(runs), style.tracking)
                )
                left += self._width(tuple(runs)) * em
                side = _ICON_SIDE * em
                if draw_icon:
                    marks += draw_icon(
                        piece, Box.at(left, baseline - ASCENT * em, side, side), style.color
                    )
                left, runs = left + side, []
        return [*marks, TextLine(left, baseline, size, style.color, tuple(runs), style.tracking)]
