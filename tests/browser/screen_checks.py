"""Checks that hold for any screen: accessibility, the size of targets, and what is in sight."""

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


# What is wrong with the layout.
FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const layer = document.querySelector("dialog") ?? document;
  for (const each of layer.querySelectorAll("button, a, select, input")) {
    const target = each.matches("[type=radio], [type=checkbox]") ? each.closest("label") : each;
    const { width, height, left, right } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`small: ${each.outerHTML}`);
    if (width && (left < 0 || right > innerWidth + 0.5)) faults.push(`cut off: ${each.outerHTML}`);
  }
  return faults;
}"""


# Those of a selector's elements that are covered, or outside the window.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  return [top + 3, bottom - 3].some((y) => !each.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((each) => each.outerHTML.slice(0, 120))"""


def check_screen(guest):
    """Fails unless axe finds nothing, and every target is large enough and within the window."""
    if not guest.page.evaluate("'axe' in window"):
        guest.page.add_script_tag(url="/axe.js")
    # No rule under these tags reads the style sheets, which axe would fetch and inline against the CSP.
    options = {"runOnly": TAGS, "resultTypes": ["violations"], "preload": {"assets": ["media"]}}
    found = guest.page.evaluate("async (options) => (await axe.run(options)).violations", options)
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], guest.page.url
    assert guest.page.evaluate(FAULTS) == [], guest.page.url
