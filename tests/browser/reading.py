"""What a test reads from a page or its table."""


def moves(guest):
    """The round's moves, as the server has them."""
    return guest.snapshot()["view"]["moves"]


def cards(locator):
    """The Conquián cards that lie face up inside an element."""
    return locator.locator(".face").evaluate_all("(all) => all.map(({ dataset }) => dataset.key)")
