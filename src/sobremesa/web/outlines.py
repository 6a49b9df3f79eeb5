"""Turns one of our SVG pictures into a line drawing, to save ink."""

from xml.etree import ElementTree

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


def outlined(picture: str) -> str:
    """Return a picture's outlines, without its scenery (class `back`) and with class `ink` left solid."""
    root = ElementTree.fromstring(picture)
    _outline(root, "#fff")
    return ElementTree.tostring(root, "unicode")


def _outline(element: ElementTree.Element, fill: str) -> None:
    element[:] = [child for child in element if child.get("class") != "back"]
    if element.get("class") == "ink":
        element.set("fill", fill := "#000")
    for name, colour in {"fill": fill, "stroke": "#000"}.items():
        if element.get(name, "none") != "none":
            element.set(name, colour)
    for child in element:
        _outline(child, fill)
