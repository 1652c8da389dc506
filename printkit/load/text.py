"""Text files in whatever encoding they were saved."""

import codecs
import re
from pathlib import Path

from printkit.errors import InputError, Report, Where, quoted

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE_AS_UTF8 = 'Save it again as UTF-8 ("CSV UTF-8" in Excel).'
# What Cyrillic, Greek, Central European, DOS and old Mac text turn into as Windows-1252.
_MISREAD = r"[À-ÖØ-öø-ÿ]{4}|[a-z][ŽŠŒŸƒˆ‚‡‰]|[a-z][³¹¿¾ˆš˜¤„][a-z]|[¥£¯][a-zó]{2}"
_PERHAPS_MISREAD = r"[ýþð]|[a-z](æ|¹|³)\b|siê\b"  # Turkish or Polish, or else Nordic
_UTF8_READ_AS_1252 = re.compile(r"Ã[\u00a0-\u00bf]|â€")


def decode_text(data: bytes, path: Path, report: Report) -> str:
    """The file's text, with every kind of line end turned into a newline."""
    text = _decode(data, path, report).lstrip("\ufeff").rstrip("\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise InputError(
            "This is not a text file.", _SAVE_AS_UTF8, Where(str(path)), code="bad-encoding"
        )
    if not text.isascii() and (
        garbled := _UTF8_READ_AS_1252.search(text) or re.search("\ufffd", text)
    ):
        where, word = _locate(path, text, garbled.start())
        report.warn(
            f"{word} looks garbled by an earlier save.",
            "Type it again.",
            where,
            code="doubtful-encoding",
        )
    return text


def _decode(data: bytes, path: Path, report: Report) -> str:
    encoding = next((name for mark, name in _MARKED if data.startswith(mark)), None)
    if not encoding and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        where = Where(str(path), data.count(b"\n", 0, error.start) + 1)
        if encoding:
            raise InputError(
                f"This is damaged {encoding.upper()}.", _SAVE_AS_UTF8, where, code="bad-encoding"
            ) from None
    return _decode_windows(data, path, report, where)


def _decode_windows(data: bytes, path: Path, report: Report, first: Where) -> str:
    text = data.decode("cp1252", errors="replace")
    if _UTF8_READ_AS_1252.search(text):
        raise InputError(
            "The file mixes UTF-8 with another encoding.", _SAVE_AS_UTF8, first, code="bad-encoding"
        )
    if odd := re.search(_MISREAD, text) or re.search("\ufffd", text):
        where, word = _locate(path, text, odd.start())
        message = f"The file's encoding is unknown: as Windows-1252, this line reads {word}."
        raise InputError(message, _SAVE_AS_UTF8, where, code="bad-encoding")
    doubtful = re.search(_PERHAPS_MISREAD, text)
    sample = doubtful or re.search("[^\0-\x7f]", text)
    where, word = _locate(path, text, sample.start() if sample else 0)
    tell = report.warn if doubtful else report.notice
    tell(
        f"Read as Windows-1252, which gives {word}.",
        "If that is wrong, save as UTF-8.",
        where,
        code="doubtful-encoding",
    )
    return text


def _locate(path: Path, text: str, position: int) -> tuple[Where, str]:
    before = re.split(r"[\s,;]", text[max(0, position - 20) : position])[-1]
    after = re.split(r"[\s,;]", text[position : position + 20])[0]
    return Where(str(path), text.count("\n", 0, position) + 1), quoted(before + after)
