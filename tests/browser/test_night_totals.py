from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen


def test_the_organiser_says_who_left_a_table_on_paper_and_who_came_late(arrive):
    organiser = arrive(PHONE)
    page, dialog = organiser.page, organiser.page.get_by_role("dialog")
    body = {"title": "Tuesday", "names": ["Ana", "Luis", "Rosa"], "options": {"rounds": 4}}
    night = organiser.ask("POST", "/api/nights", body)["night"]
    organiser.ask("POST", f"/api/nights/{night}/changes", {"change": {"do": "seat", "how": "standing"}})
    organiser.visit(f"/night/{night}")

    organiser.press("Add a player")
    dialog.get_by_label("Name").fill("Memo")
    dialog.get_by_label("Joins when?").select_option("After round 2")
    organiser.press("Add", exact=True)
    expect(page.get_by_role("button", name="Memo")).to_contain_text("Came late")

    organiser.press("Type totals")
    expect(dialog.get_by_label("Came after round")).to_have_value("2")
    dialog.get_by_role("group", name="Ana").get_by_label("Which rounds?").select_option("Left early")
    dialog.get_by_role("textbox", name="Ana").click()
    page.keyboard.type("22\n1\n48\n61\n90\n35")
    check_screen(organiser)
    with page.expect_response(lambda answer: '"leave"' in (answer.request.post_data or "")):
        organiser.press("Save", exact=True)

    view = organiser.ask("GET", f"/api/nights/{night}")
    assert {line["person"]: line["points"] for line in view["standings"]} == {0: 0, 1: 12, 2: 8, 3: 4}
    assert view["games"][0]["tables"][0]["stays"][3] == {"start": 35, "joined": 2, "left": None}
    assert [person["left"] for person in view["people"]] == [True, False, False, False]


def test_a_paper_table_that_was_cut_short_keeps_its_leaver_and_has_its_rounds_asked_for(arrive):
    organiser = arrive(PHONE)
    page, body = organiser.page, {"title": "Tuesday", "names": ["Ana", "Luis", "Rosa"]}
    night = organiser.ask("POST", "/api/nights", body)["night"]
    for change in [{"do": "seat"}, {"do": "leave", "person": 0, "after_round": 1}, {"do": "last-round"}]:
        organiser.ask("POST", f"/api/nights/{night}/changes", {"change": change})
    organiser.visit(f"/night/{night}")

    organiser.press("Ana")
    organiser.press("Ana is back for the next game")
    expect(page.get_by_text("3 players")).to_be_visible()
    organiser.press("Type totals")
    expect(page.get_by_label("Left after round")).to_have_value("1")
    expect(page.get_by_label("Rounds played")).to_have_value("")
    organiser.press("Close")

    page.get_by_role("link", name="Score pad", exact=True).click()
    organiser.press("The paper card has more rounds")
    page.keyboard.type("6\n")
    expect(page.get_by_text("Round 1 of 6")).to_be_visible()
