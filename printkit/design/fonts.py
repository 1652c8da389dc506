"""Fonts: which one has a character, and how wide a kerned word is."""

import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import uharfbuzz

from printkit import bundled, limits
from printkit.errors import InputError, Report, Where
from printkit.model.layout import Fonts
from printkit.model.marks import Run
from printkit.reading import read_bytes

# One glyph for each character keeps the PDF's text searchable, so only kerning is applied.
_KERNING_ONLY = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig", "rclt"), False)
_LOOK_ALIKES = {"″": '"', "′": "'", "‑": "-", "‐": "-"}
_JOINED_SCRIPTS = re.compile("[\u0900-\u109f\u1780-\u18af\u1900-\u1cff\ua800-\uabff]")


class Font:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.path = path
        self._absolute_path = path.absolute()  # the PDF may be written from another folder
        data = read_bytes(path, limits.FONT_BYTES) if data is None else data
        self._embeddable = None if path.parent == bundled.FONTS else _embeddable(data, path)
        face = uharfbuzz.Face(data)
        self._font, self._em = uharfbuzz.Font(face), face.upem
        self._has: dict[str, bool] = {}

    def has(self, char: str) -> bool:
        if char not in self._has:
            glyph = self._font.get_nominal_glyph(ord(char))
            known = bool(glyph) and (self._embeddable is None or ord(char) in self._embeddable)
            # Colour fonts keep an empty outline where the picture would be.
            extents = known and self._font.get_glyph_extents(glyph)
            self._has[char] = known and (char == " " or bool(extents and extents.width))
        return self._has[char]

    def shape(self, text: str) -> Run:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, _KERNING_ONLY)
        glyphs = [self._font.get_nominal_glyph(ord(char)) for char in text]
        natural = [self._font.get_glyph_h_advance(glyph) for glyph in glyphs]
        one_to_one = glyphs == [info.codepoint for info in buffer.glyph_infos]
        kerned = [place.x_advance for place in buffer.glyph_positions] if one_to_one else natural
        kerns = tuple((k - n) / self._em for k, n in zip(kerned, natural, strict=True))
        return Run(self._absolute_path, text, kerns, sum(kerned) / self._em)


def _embeddable(data: bytes, path: Path) -> frozenset[int]:
    """The characters that the PDF writer can take from a user's font."""
    from reportlab.pdfbase.ttfonts import TTFontFile

    cure = "Use a .ttf font with TrueType outlines that allows embedding."
    if data.startswith(b"OTTO"):
        raise InputError(
            "This font has PostScript (CFF) outlines.", cure, Where(str(path)), code="bad-font"
        )
    try:
        font = TTFontFile(io.BytesIO(data))
        font.makeSubset([32, 65])
    except Exception as error:  # a damaged font fails anywhere in the parser
        raise InputError(
            f"The font cannot be used ({error}).", cure, Where(str(path)), code="bad-font"
        ) from None
    return frozenset(font.charToGlyph)


@lru_cache(maxsize=32)
def _font(path: Path, _absolute_path: Path, data: bytes) -> Font:
    """Kept by content: neither a path nor a date tells two fonts apart."""
    return Font(path, data)


def open_font(path: Path) -> Font:
    return _font(path, path.absolute(), read_bytes(path, limits.FONT_BYTES))


class Family:
    """The fonts of a design. A role is title, text, bold, italic or bold_italic."""

    def __init__(
        self,
        fonts: Fonts | None = None,
        files: dict[str, Path] | None = None,
        fallback: Sequence[Path] = (),
        language: str = "",
        report: Report | None = None,
    ) -> None:
        self._language, self._report = language, report
        self._fonts = fonts or Fonts()
        self._files = files or {}
        self._fallback = [*fallback, *map(self._path, self._fonts.fallback)]
        self._open = cache(open_font)
        self._chains: dict[str, tuple[Font, list[Path]]] = {}
        self._runs: dict[tuple[str, str], tuple[Run, ...]] = {}
        for path in (*map(self._path, self._fonts.names), *fallback):
            if path.parent != bundled.FONTS:
                self._open(path)  # a user's font is checked even if no card needs it yet

    def _path(self, name: str) -> Path:
        return self._files.get(name) or bundled.FONTS / f"{name}.ttf"

    def _chain(self, role: str) -> tuple[Font, list[Path]]:
        """The role's own font, and all that are tried for it in order."""
        if role not in self._chains:
            own, last = (self._path(getattr(fonts, role)) for fonts in (self._fonts, Fonts()))
            self._chains[role] = self._open(own), [own, *self._fallback, last]
        return self._chains[role]

    def title_role(self, text: str) -> str:
        """A title is set whole in the bold text face if the title face lacks any of it."""
        font, _ = self._chain("title")
        return "title" if all(font.has(char) or char.isspace() for char in text) else "bold"

    def runs(self, text: str, role: str) -> tuple[Run, ...]:
        """A word or a space, split wherever it needs another font."""
        if runs := self._runs.get((text, role)):
            return runs
        first, chain = self._chain(role)
        pieces = groupby(
            re.sub(r"\s", " ", text), lambda char: _font_for(char, first, map(self._open, chain))
        )
        self._runs[text, role] = tuple(font.shape("".join(chars)) for font, chars in pieces)
        return self._runs[text, role]


def _font_for(char: str, first: Font, chain: Iterable[Font]) -> Font:
    if char.isascii() and first.has(char):
        return first
    name = f'"{char}" (U+{ord(char):04X} {unicodedata.name(char, "unnamed")})'
    if unicodedata.bidirectional(char) in ("R", "AL") or _JOINED_SCRIPTS.match(char):
        raise InputError(
            f"{name} is in a script whose letters printkit cannot shape and order correctly.",
            "Use another script, or put the words in a picture and use that as art.",
            code="unsupported-script",
        )
    for font in chain:
        if font.has(char):
            return font
    instead = f"Type {_LOOK_ALIKES[char]} instead" if char in _LOOK_ALIKES else "Remove it"
    raise InputError(
        f"No font has the character {name}.",
        f"{instead}, or add a TrueType font that has it to the deck: `fonts: [MyFont.ttf]`.",
        code="missing-glyph",
    )
