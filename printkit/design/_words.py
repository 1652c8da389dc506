"""A text as shaped words, and the two halves of a word that a line's end divides."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from printkit._soft_hyphens import SOFT_HYPHEN, with_soft_hyphens
from printkit.design import _line_breaks
from printkit.design._language import capitals, syllable_breaks
from printkit.design.fonts import Family, _width_of
from printkit.markup import Span
from printkit.model.marks import Run

ICON_SIDE = 1.05  # ems
_ICON_LETTER = "x"  # lines break around an icon as around a letter
_ROLES = {(0, 0): "text", (1, 0): "bold", (0, 1): "italic", (1, 1): "bold_italic"}

Pieces = tuple[Run | str, ...]  # a str names an icon
_Measurer = Callable[[str], tuple[Pieces, float]]


@dataclass(slots=True)
class Word:
    start: int
    end: int
    pieces: Pieces
    width: float  # ems
    space: Pieces = ()  # before it, unless it starts a line
    space_width: float = 0
    origin: int | None = None  # of a divided word's second half: where the whole word starts
    hyphenated: bool = False  # by the dictionary


class Words:
    def __init__(
        self, spans: Sequence[Span], family: Family, title: bool, upper: bool, tracking: float
    ) -> None:
        self._family, self._tracking = family, tracking
        texts = [_ICON_LETTER if span.icon else with_soft_hyphens(span.text) for span in spans]
        if upper:
            texts = [capitals(text, family._language) for text in texts]
        self._text = "".join(texts)
        self._ends = list(accumulate(map(len, texts)))
        self._icons = [span.icon and span.text for span in spans]
        self.has_icons = any(self._icons)
        role = title and family.title_role(self._text)
        self._roles = [role or _ROLES[span.bold, span.italic] for span in spans]
        self.paragraphs: list[list[Word]] = []
        offset = 0
        for paragraph in self._text.split("\n"):
            self.paragraphs.append(self._words(paragraph, offset))
            offset += len(paragraph) + 1

    def _words(self, paragraph: str, offset: int) -> list[Word]:
        words: list[Word] = []
        text = self._text
        measured: _Measurer = self._family._measurer("text", self._tracking)
        last = span_end = 0  # where the word before ends, and where its span does
        for start, end in _line_breaks.words(paragraph):
            start, end = start + offset, end + offset
            if end <= span_end:
                word, space = measured(text[start:end]), measured(text[last:start])
            else:
                space = self._shaped(last, start) if words else ((), 0.0)
                word, index = self._shaped(start, end), bisect_left(self._ends, end)
                span_end, measured = self._ends[index], self._measured(index)
            words.append(Word(start, end, word[0], word[1], space[0], space[1]))
            last = end
        return words

    def _measured(self, span: int) -> _Measurer:
        return self._family._measurer(self._roles[span], self._tracking)

    def _shaped(self, start: int, end: int, suffix: str = "") -> tuple[Pieces, float]:
        """A stretch of the text, and its width."""
        pieces: Pieces = ()
        width = 0.0
        index = bisect_right(self._ends, start)
        while start < end:
            stop = min(end, self._ends[index])
            if icon := self._icons[index]:
                pieces, width = (*pieces, icon), width + ICON_SIDE
            else:
                text = self._text[start:stop] + (suffix if stop == end else "")
                runs, more = self._measured(index)(text)
                pieces, width = pieces + runs, width + more
            start, index = stop, index + 1
        return pieces, width

    def width(self, runs: Iterable[Run]) -> float:
        return _width_of(runs, self._tracking)

    def _whole(self, word: Word) -> str:
        """As it was typed, even if this is only its second half."""
        return self._text[word.start if word.origin is None else word.origin : word.end]

    def spelling(self, word: Word) -> str:
        """For a message: the whole word that this is a part of."""
        words = (one for paragraph in self.paragraphs for one in paragraph)
        pieces = next(one for one in words if one.end >= word.end).pieces
        return "".join(piece if isinstance(piece, str) else piece.text for piece in pieces)

    def divide(self, word: Word, room: float) -> tuple[Word, Word] | None:
        """At the last good place that leaves the first half within `room`."""
        cuts = _line_breaks.good_breaks(self._whole(word))
        return self._halves(word, cuts, room) if cuts else None

    def divide_anyhow(self, word: Word, room: float) -> tuple[Word, Word] | None:
        """For a word that is wider than a whole line."""
        whole = self._whole(word)
        if halves := self._halves(word, _line_breaks.inner_breaks(whole), room):
            return halves
        syllables = syllable_breaks(whole, self._family._language)
        return self._halves(word, syllables, room, hyphenate=True)

    def _halves(
        self, word: Word, cuts: Sequence[int], room: float, hyphenate: bool = False
    ) -> tuple[Word, Word] | None:
        origin = word.start if word.origin is None else word.origin
        head = None
        for cut in (origin + cut for cut in cuts if origin + cut > word.start):
            hyphen = "-" if hyphenate or self._text[cut - 1] == SOFT_HYPHEN else ""
            pieces, width = self._shaped(word.start, cut, hyphen)
            if width > room:
                break
            head = Word(
                word.start, cut, pieces, width, word.space, word.space_width, word.origin, hyphenate
            )
        if head is None:
            return None
        return head, Word(head.end, word.end, *self._shaped(head.end, word.end), origin=origin)
