"""Rule text: **bold**, *italic*, [icon:NAME] and line breaks. All else stands as typed."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

_ICON = re.compile(r"\[icon: *([^\[\]\n]+?) *\]", re.IGNORECASE)
# Stars must hug their words and stand clear of others, so that 2 * 3 and 2*3*4 stay sums.
_EMPHASIS = re.compile(
    r"\*\*\*(?P<both>[^\s*](?:[^*\n]*[^\s*])?)\*\*\*"
    r"|(?<![\d*])\*\*(?P<bold>(?=\S)(?:[^*\n]|\*[^*\n]+\*)+?(?<=\S))\*\*"
    r"|(?<![\w*])\*(?P<italic>(?=\S)(?:[^*\n]|\*\*[^*\n]+\*\*)+?(?<=\S))\*(?![\w*])"
)


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False  # then `text` names the picture

    @property
    def words(self) -> str:
        """The span where there are no pictures: an icon is its name in brackets."""
        return f"({PurePosixPath(self.text).stem})" if self.icon else self.text


def parse(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    spans: list[Span] = []
    position = 0
    for match in _EMPHASIS.finditer(text) if "*" in text else ():
        spans += _split_icons(text[position : match.start()], bold, italic)
        kind = match.lastgroup or ""
        spans += parse(match[kind], bold or kind != "italic", italic or kind != "bold")
        position = match.end()
    return spans + _split_icons(text[position:], bold, italic)


def _split_icons(text: str, bold: bool, italic: bool) -> list[Span]:
    parts = enumerate(_ICON.split(text))
    return [Span(part, bold, italic, icon=index % 2 == 1) for index, part in parts if part]


def words_of(spans: Iterable[Span]) -> str:
    return "".join(span.words for span in spans)


def plain(text: str) -> str:
    return words_of(parse(text))


def icon_names(text: str) -> list[str]:
    return _ICON.findall(text)
