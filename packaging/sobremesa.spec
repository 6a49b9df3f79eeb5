"""PyInstaller's recipe for the program, which `make app` follows. docs/app.md has the reasons."""

import gc
import sys
from importlib.metadata import files, version
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

gc.set_threshold(100_000)  # the analysis makes millions of objects, and few cycles

ROOT = Path(SPECPATH).parent
SOURCE = ROOT / "src"
FILES = [path.relative_to(SOURCE) for path in SOURCE.glob("sobremesa/**/*.*") if path.suffix != ".pyc"]

# What the libraries can use if it is installed, as it is for the tests. The program needs none of it.
UNUSED = """
    _pytest cv2 dask distributed gymnasium httpx hypothesis IPython lxml matplotlib mypy numba.cuda numpy.f2py
    pandas pettingzoo pkg_resources psutil psycopg pydantic.mypy pydantic.v1.mypy pydoc_data pytest
    readline scipy setuptools tkinter torch yaml
""".split()
# Its wheels bring x265, which would put the whole download under the GPL.
UNUSED += ["pillow_heif", "_pillow_heif"]

# What compiled modules import, which PyInstaller cannot see.
HIDDEN = [
    "numba._devicearray",
    *collect_submodules("openskill"),
    *(path.name.partition(".")[0] for path in files("openskill") if "__mypyc" in path.name),
]


def draw_icon():
    """Round the corners of the pages' icon, and give it the margin that icons have on a Mac."""
    icon = Image.open(SOURCE / "sobremesa/web/static/art/icon-512.png").convert("RGBA")
    mask = Image.new("L", (2048, 2048))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 2047, 2047), radius=440, fill=255)
    icon.putalpha(mask.resize(icon.size))
    path = Path(workpath, {"darwin": "icon.icns", "win32": "icon.ico"}.get(sys.platform, "icon.png"))
    ImageOps.expand(icon, 62 if sys.platform == "darwin" else 0).save(path)
    return str(path)


def is_needed(name):
    """Babel has 30 MB of data for every locale, and reads only that of the catalogues' languages."""
    path = Path(name)
    languages = {"root", "en", *(each.stem for each in FILES if each.suffix == ".po")}
    return path.parent.name != "locale-data" or path.stem.partition("_")[0] in languages


icon = draw_icon()
# Alembic reads the migrations as files.
data = [path for path in FILES if path.suffix != ".py" or "migrations" in path.parts]
found = Analysis(
    [str(ROOT / "packaging/main.py")],
    pathex=[str(SOURCE)],
    datas=[
        *((str(SOURCE / path), str(path.parent)) for path in data),
        (icon, "."),  # for Linux's menu and Windows' installer
        # The libraries' licenses.
        *(each for each in copy_metadata("sobremesa", recursive=True) if "pillow_heif" not in each[1]),
    ],
    hiddenimports=HIDDEN,
    hookspath=[SPECPATH],
    excludes=UNUSED,
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="Sobremesa",
    console=False,
    icon=None if sys.platform == "linux" else icon,
)
folder = COLLECT(
    program, found.binaries, [each for each in found.datas if is_needed(each[0])], name="Sobremesa"
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sobremesa.app",
        icon=icon,
        bundle_identifier="org.sobremesa.Sobremesa",
        version=version("sobremesa"),
        info_plist={"LSUIElement": True},  # it has no window, so it stays out of the Dock
    )
