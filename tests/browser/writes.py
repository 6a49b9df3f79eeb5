"""Each thing that a page writes: how to get ready for it, press it, and see that it is done."""

import re
from collections import namedtuple

from tests.browser.deals import HANDS
from tests.browser.stacked import stack, stack_loteria

Write = namedtuple("Write", "path press is_done")
"""`is_done` is true if the write has had its effect just once."""


def document(guest, kind, **body):
    """Opens the page of a new pad, night or club, and returns a function that gets its view."""
    id = guest.ask("POST", f"/api/{kind}s", body)[kind]
    guest.visit(f"/{kind}/{id}")
    return lambda: guest.ask("GET", f"/api/{kind}s/{id}")


def pressing(guest, name):
    return lambda: guest.press(name, exact=True)


def has_gone_to(guest, place, listing):
    """Whether the guest is at a new page, and that is the only one of its kind in a list of theirs."""
    if place not in guest.page.url:
        return False
    return (
        len(set(re.findall(rf'href="{place}(\w+)', guest.context.request.get(guest.url + listing).text())))
        == 1
    )


def opening_a_table(guest, server):
    guest.visit("/new/dominoes")
    return Write("tables$", pressing(guest, "Deal"), lambda: has_gone_to(guest, "/t/", "/matches"))


def stored_settings(guest):
    return guest.context.request.patch(f"{guest.url}/api/me/settings", data={}).json()


def a_bot_in_the_lobby(guest, server):
    guest.open_table(friends=True, seats=["person"], name="Ana")
    return Write("bots", pressing(guest, "+ Easy"), lambda: len(guest.snapshot()["seats"]) == 2)


def someone_elses_table(guest, **more):
    setup = {"game": "dominoes", "friends": True, "seats": ["person"], "name": "Ana", **more}
    table = guest.ask("POST", "/api/tables", setup)["table"]
    guest.context.clear_cookies()
    return table


def joining(guest, server):
    guest.go_to(table := someone_elses_table(guest))
    guest.page.get_by_label("Your name").fill("Luis")

    def names():
        return [
            each["name"]
            for each in guest.context.request.get(f"{guest.url}/api/tables/{table}").json()["seats"]
        ]

    return Write("seats", pressing(guest, "Sit down"), lambda: names() == ["Ana", "Luis"])


def becoming_partners(guest, server):
    table = someone_elses_table(guest, rulebook="parejas")
    guest.ask("POST", f"/api/tables/{table}/seats", {"name": "Luis"})
    guest.go_to(table)

    def names():
        return [each["name"] for each in guest.ask("GET", f"/api/tables/{table}")["seats"]]

    return Write(
        "partners", pressing(guest, "Be partners with Ana"), lambda: names() == ["Ana", None, "Luis"]
    )


def using_a_seats_link(guest, server):
    table = stack(guest, server, HANDS)
    link = guest.command("links", seat=0)["link"]
    guest.leave()
    guest.context.clear_cookies()
    guest.visit(f"/t/{table}#seat={link}")
    return Write("seats", pressing(guest, "Play on this device"), guest.page.locator(".piece").count)


def a_seat_at_a_night(guest, server):
    document(guest, "night", title="Martes", names=["Ana", "Luis", "Rosa", "Pepe"])
    for button in ("Seat game 1", "Seat them", "Play on screen"):
        guest.press(button)
    guest.follow(guest.page.get_by_label("The link", exact=True).input_value())
    return Write("seats", pressing(guest, "Ana"), guest.page.locator("button.mine").count)


def talk(guest, server):
    guest.ask("POST", f"/api/tables/{(table := someone_elses_table(guest))}/seats", {"name": "Luis"})
    guest.go_to(table)
    guest.press("Chat")

    def say():
        guest.page.get_by_label("Write something").fill("Hola")
        guest.press("Send")

    def said():
        return [each["text"] for each in guest.ask("GET", f"/api/tables/{table}/talk")["talk"]]

    return Write("talk", say, lambda: said() == ["Hola"])


def the_next_card(guest, server):
    stack_loteria(guest, server, "1 2 3")
    return Write("moves", pressing(guest, "Next card"), lambda: guest.snapshot()["view"]["called"] == [1])


def deleting_a_game(guest, server):
    guest.ask("POST", "/api/tables", {"game": "dominoes"})
    guest.visit("/matches")

    def delete():
        guest.page.locator("[data-delete]").click()
        guest.press("Yes, delete it")

    return Write("tables/", delete, lambda: not guest.page.locator("[data-delete]").count())


def opening_a_pad(guest, server):
    guest.visit("/pads")
    for number, name in enumerate(["Ana", "Luis"], 1):
        guest.page.get_by_label(f"Player {number}").fill(name)
    return Write(
        "pads$", pressing(guest, "Start the score pad"), lambda: has_gone_to(guest, "/pad/", "/pads")
    )


def a_latecomer_on_a_pad(guest, server):
    pad = document(guest, "pad", players=["Ana", "Luis"])
    for button in ("Players", "Add a latecomer"):
        guest.press(button)
    guest.page.get_by_label("Name").fill("Rosa")
    return Write("entries", pressing(guest, "Add to the pad"), lambda: len(pad()["players"]) == 3)


def opening_a_night(guest, server):
    guest.visit("/nights")
    guest.page.locator("textarea").fill("Ana\nLuis\nRosa\nPepe")
    return Write(
        "nights$", guest.page.locator("[type=submit]").click, lambda: has_gone_to(guest, "/night/", "/nights")
    )


def a_player_at_a_night(guest, server):
    night = document(guest, "night", title="Martes", names=["Ana", "Luis"])
    guest.press("Add a player")
    guest.page.get_by_role("dialog").get_by_label("Name").fill("Rosa")
    return Write("changes", pressing(guest, "Add"), lambda: len(night()["people"]) == 3)


def opening_a_club(guest, server):
    guest.visit("/clubs")
    guest.page.get_by_label("The club's name").fill("Los Martes")
    return Write("clubs$", pressing(guest, "Start a club"), lambda: has_gone_to(guest, "/club/", "/clubs"))


def a_clubs_season(guest, server):
    club = document(guest, "club", title="Los Martes")
    guest.ask("POST", "/api/nights", {"club": club()["id"], "title": "Martes", "names": ["Ana", "Luis"]})
    for button in ("Menu", "Start a new season"):
        guest.press(button)
    guest.page.get_by_role("dialog").get_by_role("textbox").fill("Otoño")
    return Write("changes", pressing(guest, "Save"), lambda: len(club()["seasons"]) == 2)


def a_sheet(guest, server):
    guest.visit("/pads")
    sheet = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": b"Round,Ana,Luis\n1,12,57\n"}
    return Write(
        "sheets",
        lambda: guest.page.locator("[type=file]").set_input_files(sheet),
        guest.page.locator(".cells").count,
    )


def a_players_name(guest, server):
    guest.visit("/player")
    guest.page.get_by_label("Your name").fill("Ana")
    return Write("settings", pressing(guest, "Save my name"), lambda: stored_settings(guest)["name"] == "Ana")


def restoring(guest, server):
    guest.prefer(name="Ana")
    keys = guest.ask("POST", "/api/me/link")["keys"]
    guest.context.clear_cookies()
    guest.visit(f"/restore#{'.'.join(keys)}")
    return Write("restore", guest.page.locator("#restore").click, lambda: guest.page.url == f"{guest.url}/")


WRITES = [
    *(opening_a_table, a_bot_in_the_lobby, joining, talk, the_next_card, deleting_a_game),
    *(restoring, a_players_name, opening_a_pad, a_sheet, a_latecomer_on_a_pad),
    *(opening_a_night, a_player_at_a_night, opening_a_club, a_clubs_season),
    *(becoming_partners, using_a_seats_link, a_seat_at_a_night),
]
