import io
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageOps

from sobremesa import BadInput
from sobremesa.photos.opening import open_photo

pytestmark = pytest.mark.filterwarnings("ignore:::PIL.*")  # pytest undoes the module's own filter

DARK, LIGHT = 51, 204


def picture(size=(64, 32)):
    """Light, with a dark top left quarter."""
    image = Image.new("RGB", size, (LIGHT,) * 3)
    image.paste((DARK,) * 3, (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind, **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def quarters(image):
    return list(image.convert("L").resize((2, 2), Image.Resampling.NEAREST).tobytes())


def oriented(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif.tobytes()


def refusal(content):
    with pytest.raises(BadInput) as error:
        open_photo(content)
    return error.value.code


FORMS = {
    "JPEG": lambda: saved(picture(), "JPEG"),
    "progressive": lambda: saved(picture(), "JPEG", progressive=True),
    "CMYK": lambda: saved(picture().convert("CMYK"), "JPEG"),
    "gray": lambda: saved(picture().convert("L"), "JPEG"),
    "damaged tags": lambda: saved(picture(), "JPEG", exif=oriented(6)[:12] + b"\xff" * 20),
    "bytes after the end": lambda: saved(picture(), "JPEG") + b"a phone's motion clip",
    "MPO": lambda: saved(picture(), "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))]),
    "alpha": lambda: saved(picture().convert("RGBA"), "PNG"),
    "palette": lambda: saved(picture().quantize(), "PNG"),
    "16 bits": lambda: saved(picture().convert("I").point(lambda level: level * 257).convert("I;16"), "PNG"),
    "WebP": lambda: saved(picture(), "WEBP"),
    "HEIC": lambda: saved(picture(), "HEIF"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_picture(form):
    opened = open_photo(FORMS[form]())
    assert (opened.mode, opened.size, opened.info) == ("RGB", (64, 32), {})
    assert quarters(opened) == pytest.approx([DARK, LIGHT, LIGHT, LIGHT], abs=6)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photo_is_turned_upright_once(kind):
    opened = open_photo(saved(picture().rotate(90, expand=True), kind, exif=oriented(6)))
    assert opened.size == (64, 32)
    assert quarters(opened) == pytest.approx([DARK, LIGHT, LIGHT, LIGHT], abs=6)


def test_every_orientation_is_shown_as_a_viewer_would():
    for orientation in range(10):
        content = saved(picture(), "PNG", exif=oriented(orientation))
        viewed = ImageOps.exif_transpose(Image.open(io.BytesIO(content)))
        assert (open_photo(content).size, open_photo(content).tobytes()) == (viewed.size, viewed.tobytes())


def test_what_is_transparent_becomes_gray():
    cut_out = saved(picture(), "PNG", transparency=(LIGHT,) * 3)
    assert quarters(open_photo(cut_out)) == [DARK, 128, 128, 128]


def test_48_megapixels_are_shrunk():
    opened = open_photo(saved(Image.new("L", (8064, 6048), LIGHT), "JPEG", exif=oriented(6)))
    assert (opened.size, quarters(opened)) == ((1200, 1600), [LIGHT] * 4)


@pytest.mark.parametrize("side", [5001, 10_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side):
    content = saved(picture(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    claiming = content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]
    assert refusal(claiming) == "too-many-pixels"


def test_a_jpeg_has_a_higher_limit():
    claiming = saved(picture(), "JPEG").replace(
        struct.pack(">BHH", 8, 32, 64), struct.pack(">BHH", 8, 8100, 8100)
    )
    with pytest.raises(BadInput, match="limit of 65 megapixels"):
        open_photo(claiming)


def test_what_is_not_a_photo_is_refused():
    others = [b"", b"12-5 3-0", b"<svg/>", *(saved(picture(), kind) for kind in ("GIF", "TIFF", "EPS"))]
    assert {refusal(content) for content in others} == {"not-a-photo"}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photo_that_is_cut_short_is_refused_and_not_half_counted(kind):
    content = saved(Image.effect_mandelbrot((200, 200), (-2, -1.5, 1, 1.5), 50).convert("RGB"), kind)
    assert refusal(content[: len(content) * 3 // 4]) == "damaged-photo"
