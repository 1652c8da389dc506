"""Whether a workbook shows a number otherwise than it is read."""

import re
import zipfile

_STYLES = "xl/styles.xml"
# Of the formats that XLSX knows by number (ECMA-376, 18.8.30), those of figures alone.
_BUILT_IN = {"0": "General", "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "49": "General"}
_ANY_OTHER = "%"  # the rest all add a sign of some kind, as this does
_FIGURES = re.compile(r"[#,]*0?(?:\.(?P<decimals>[0#]*))?")


def xlsx_formats(archive: zipfile.ZipFile) -> list[str]:
    """The number format of each cell style."""
    from xml.etree.ElementTree import fromstring

    if _STYLES not in archive.namelist():
        return []
    styles = fromstring(archive.read(_STYLES))
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = _BUILT_IN | {one.get("numFmtId", ""): one.get("formatCode", "") for one in own}
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return [codes.get(style.get("numFmtId", "0"), _ANY_OTHER) for style in used]


def changes_the_number(code: str, number: float) -> bool:
    """By a sign, a unit, zeros in front or rounding. Separators and trailing zeros do not count."""
    if code.lower() in ("general", "@"):
        return False
    figures = _FIGURES.fullmatch(code)
    return not figures or abs(round(number, len(figures["decimals"] or "")) - number) > 1e-9


def reads_otherwise(shown: str, number: float) -> bool:
    """For ODS, which stores each cell's text beside its number."""
    if not re.fullmatch(r"-?(0|[1-9]\d*)([.,\s]\d+)*", shown):
        return True
    digits = (re.sub(r"\D", "", text).rstrip("0") for text in (shown, f"{number:.15g}"))
    return len(set(digits)) > 1
