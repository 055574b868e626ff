"""A page as PNG: its PDF, as a printer would draw it."""

import io
from contextlib import closing

import pypdfium2

from ninefold.printing.marks import Page
from ninefold.printing.pdf import as_pdf

_DOTS_AN_INCH = 300
_SCALE = _DOTS_AN_INCH / 72 - 1e-9
"""PDFium rounds a page's size up, so a float that is a hair too large would add a row."""


def as_png(page: Page) -> bytes:
    file = io.BytesIO()
    with closing(pypdfium2.PdfDocument(as_pdf([page]))) as pdf:
        picture = pdf[0].render(scale=_SCALE, grayscale=True).to_pil()
        picture.save(file, "PNG", dpi=(_DOTS_AN_INCH, _DOTS_AN_INCH))
    return file.getvalue()
