"""A link as a QR code."""

from functools import lru_cache

import segno


@lru_cache(maxsize=256)  # A club night's page draws every table's again after each deal.
def qr_code(link: str) -> str:
    return segno.make_qr(link).svg_inline(
        omitsize=True, light="#fff", svgclass=None, lineclass=None
    )
