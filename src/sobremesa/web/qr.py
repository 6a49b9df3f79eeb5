"""QR codes."""

import io

import segno
from fastapi import Response


def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, "svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
