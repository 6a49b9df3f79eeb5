"""Turns a photo's file into an upright RGB picture."""

import io
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, UnidentifiedImageError

from sobremesa.core.errors import BadInput
from sobremesa.words import _

LONGEST_SIDE = 1600
MOST_MEGAPIXELS = 65
FEWER_MEGAPIXELS = {"PNG": 25, "WEBP": 25}
"""Cameras write neither, and decoding one takes up to 16 bytes of memory for each pixel."""

FORMATS = ["JPEG", "PNG", "WEBP"]
"""No other decoder ever sees a stranger's bytes. JPEG includes MPO, which is what iPhones write."""

with suppress(ImportError):  # the double-click program leaves it out, for its license
    from pillow_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    FORMATS.append("HEIF")

# By EXIF orientation. `ImageOps.exif_transpose` also rewrites the other tags, and fails on an odd one.
UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Pillow warns of odd metadata, which does no harm, and of large pictures, which are refused here.
warnings.filterwarnings("ignore", module=r"PIL\.")


def open_photo(content: bytes) -> Image.Image:
    """Return the picture as a viewer would show it, with at most `LONGEST_SIDE` pixels on a side."""
    most = MOST_MEGAPIXELS
    try:
        photo = Image.open(io.BytesIO(content), formats=FORMATS)  # it reads only the header
        most = FEWER_MEGAPIXELS.get(str(photo.format), most)
        if photo.width * photo.height > most * 1_000_000:
            raise Image.DecompressionBombError
        picture = _on_a_table(_shrunk(photo))
    except UnidentifiedImageError:
        why = _("That isn't a photo that can be read. Use a JPEG, a PNG or a WebP.")
        raise BadInput("not-a-photo", why) from None
    except Image.DecompressionBombError:
        why = _("The photo is larger than the limit of {size} megapixels.", size=most)
        raise BadInput("too-many-pixels", why) from None
    except Exception:  # each decoder has errors of its own
        raise BadInput("damaged-photo", _("The photo is damaged or cut short.")) from None
    with suppress(Exception):  # most have no orientation, and one whose tags are damaged is still a photo
        picture = picture.transpose(UPRIGHT[photo.getexif()[ExifTags.Base.Orientation]])
    return picture


def _shrunk(photo: Image.Image) -> Image.Image:
    scale = min(1, LONGEST_SIDE / max(photo.size))
    size = max(1, round(photo.width * scale)), max(1, round(photo.height * scale))
    photo.draft(None, size)  # a JPEG is decoded at a half or a quarter of its size, if that is enough
    if photo.mode.startswith("I"):  # 16 bits of gray, which `convert` would clip to white
        photo = photo.point(lambda level: level / 257).convert("L")
    elif photo.mode in ("1", "P"):  # these would be resized by dropping pixels
        photo = photo.convert("RGBA" if photo.has_transparency_data else "RGB")
    return photo.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def _on_a_table(picture: Image.Image) -> Image.Image:
    """Return the picture in RGB, with no metadata. Cut-out tiles get gray, as on white they have no edges."""
    table, picture = Image.new("RGB", picture.size, "gray"), picture.convert("RGBA")
    table.paste(picture, mask=picture)
    return table
