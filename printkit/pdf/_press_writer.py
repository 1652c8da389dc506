"""A PDF in a press's four inks, which names its printing condition."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)

from printkit.model.marks import Page
from printkit.pdf._separation import BlackPlate, Separation
from printkit.pdf._shop_profile import ShopProfile, read_profile
from printkit.pdf.cmyk import Cmyk
from printkit.pdf.writer import Writer


class PressWriter(Writer):
    def __init__(self, title: str, version: tuple[int, int], icc: Path | None, mono: bool) -> None:
        profile = read_profile(icc) if icc else None
        inks = BlackPlate() if mono else Separation(profile.table) if profile else Cmyk()
        super().__init__(title, inks, version)
        document = self.canvas._doc
        catalog = document.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # or it is dropped
        catalog.OutputIntents = PDFArray([_output_intent(profile, document)])

    def _add_pages(self, pages: Iterable[Page]) -> None:
        super()._add_pages(pages)
        bitmaps = [name for name in self._names if getattr(name, "transparent", False)]
        if bitmaps and self._keeps_transparency:
            # Or a viewer may blend in RGB, which turns black text into four inks.
            group = PDFDictionary({"S": PDFName("Transparency"), "CS": PDFName("DeviceCMYK")})
            for page in self.canvas._doc.Pages.pages:
                page.__NoDefault__ = [*page.__NoDefault__, "Group"]
                page.Group = group


def _output_intent(profile: ShopProfile | None, document: Any) -> Any:
    entries = {"Type": PDFName("OutputIntent"), "S": PDFName("GTS_PDFX")}
    if profile is None:  # a registered printing condition needs no embedded profile
        entries["OutputConditionIdentifier"] = PDFString("CGATS TR 001")
        entries["OutputCondition"] = PDFString("SWOP, coated")
        entries["RegistryName"] = PDFString("http://www.color.org")
    else:
        for key in ("OutputConditionIdentifier", "OutputCondition", "Info"):
            entries[key] = PDFString(profile.name)
        stream = PDFStream(PDFDictionary({"N": 4}), profile.data, [PDFZCompress])
        entries["DestOutputProfile"] = document.Reference(stream)
    return PDFDictionary(entries)
