"""Dragging by mouse and by finger. The target is a function, since a drag's start may move it."""

from playwright.sync_api import expect


def middle(locator, across=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def drag_by_mouse(guest, source, target):
    mouse, (x, y) = guest.page.mouse, middle(source)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 20, y)
    mouse.move(*target(), steps=3)
    mouse.up()


def drag_by_finger(guest, source, target):
    screen, (x, y) = guest.context.new_cdp_session(guest.page), middle(source)

    def touch(kind, *points):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )

    touch("touchStart", (x, y))
    touch("touchMove", (x, y - 25))
    expect(guest.page.locator(".rack.dragging")).to_be_visible()
    touch("touchMove", target())
    touch("touchEnd")
