"""PDF/X-1a:2003 (ISO 15930-4): PDF 1.4 in CMYK, with an output intent and no transparency."""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDate, PDFDictionary, PDFName, PDFString

from printkit.model.marks import Page
from printkit.pdf.cmyk import Cmyk
from printkit.pdf.writer import Writer


def write_pdfx(pages: Iterable[Page], title: str) -> bytes:
    """The pages need trim and bleed boxes, and their pictures must be opaque."""
    writer = Writer(title, Cmyk(), version=(1, 4))
    document = writer.canvas._doc
    # A registered printing condition needs no embedded profile.
    intent = {
        "Type": PDFName("OutputIntent"),
        "S": PDFName("GTS_PDFX"),
        "OutputConditionIdentifier": PDFString("CGATS TR 001"),
        "OutputCondition": PDFString("SWOP, coated"),
        "RegistryName": PDFString("http://www.color.org"),
    }
    catalog = document.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # or reportlab drops the key
    catalog.OutputIntents = PDFArray([PDFDictionary(intent)])
    document.info.format = lambda doc: _info(title, doc)
    return writer.write(pages)


def _info(title: str, document: Any) -> Any:
    date = PDFDate(ts=document._timeStamp)
    entries = {
        "Title": PDFString(title),
        "Creator": PDFString("printkit"),
        "Producer": PDFString("ReportLab"),
        "CreationDate": date,
        "ModDate": date,
        "Trapped": PDFName("False"),
        "GTS_PDFXVersion": PDFString("PDF/X-1a:2003"),
    }
    return PDFDictionary(entries).format(document)
