"""Brings each .po file up to date with the source. New texts are left blank, for a test to point out."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "src/sobremesa"
METHODS = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
OPTIONS = {"**.js": {"jsx": False, "parse_template_string": True}, "**.html": {"silent": "false"}}


def in_source() -> Catalog:
    catalogue = Catalog()
    for path, _line, text, *_rest in extract_from_dir(PACKAGE, METHODS, OPTIONS, {"_": None, "n_": (1, 2)}):
        catalogue.add(text, locations=[(Path(path).as_posix(), 0)])
    return catalogue


def main() -> None:
    for path in PACKAGE.glob("words/*.po"):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main()
