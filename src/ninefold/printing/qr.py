"""QR codes for links."""

import segno


def qr_code(text: str) -> str:
    """An SVG image as a `data:` URI, dark on white in every theme, since cameras need that."""
    return segno.make_qr(text).svg_data_uri(light="white", omitsize=True)
