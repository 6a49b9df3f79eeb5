"""QR codes."""

import io

import segno
from fastapi import Response


def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def qr_rows(link: str) -> list[str]:
    """Return a QR code with its margin, as rows in which "1" is a dark square."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix_iter()]
