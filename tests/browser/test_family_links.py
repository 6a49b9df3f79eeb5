"""Coming into a family, by a private link and by knocking."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE


def garcias(ana):
    id = ana.ask("POST", "/api/families", {"title": "Los García", "names": ["Ana", "Beto", "Chelo"]})[
        "family"
    ]
    ana.visit(f"/family/{id}")
    return id


def link_for(ana, name):
    ana.press(f"Send to {name}")
    link = ana.page.get_by_role("textbox", name="Private link").input_value()
    ana.press("Close")
    return link


def is_in(guest):
    expect(guest.page.get_by_text("People and their links")).to_be_visible()


@pytest.mark.slow
def test_a_link_lets_a_tablet_in_which_a_second_member_shares_and_so_does_its_home_screen(arrive):
    ana, tablet, home_screen = arrive(), arrive(), arrive(PHONE)
    garcias(ana)
    tablet.follow(link_for(ana, "Beto"))
    is_in(tablet)
    assert "#" not in tablet.page.url
    ana.glance()
    expect(ana.button("✓ Beto")).to_be_visible()

    tablet.follow(link_for(ana, "Chelo"))
    tablet.press("Yes, we share it")
    expect(tablet.page.get_by_role("radio", name="Chelo")).to_be_checked()

    start = tablet.ask("GET", tablet.page.locator("link[rel=manifest]").get_attribute("href"))["start_url"]
    home_screen.visit(start + ".stale")
    expect(home_screen.page.get_by_role("radio")).to_have_count(2)
    expect(home_screen.page.get_by_role("dialog")).to_have_count(0)
    tablet.glance()
    expect(tablet.page.get_by_text("Beto, your private link was opened on another device.")).to_be_visible()


@pytest.mark.slow
def test_somebody_who_knocks_is_let_in_and_later_told_why_she_is_shut_out(arrive):
    ana, beto = arrive(), arrive(PHONE)
    beto.visit(f"/family/{garcias(ana)}")
    beto.press("Beto")
    expect(beto.page.locator(".own-knock")).to_be_visible()
    ana.glance()
    ana.press("Let them in")
    expect(ana.page.get_by_role("dialog")).to_contain_text(beto.page.locator(".own-knock .code").inner_text())
    ana.press("Yes, let them in")
    expect(ana.button("Let them in")).to_have_count(0)
    beto.glance()
    is_in(beto)

    ana.page.get_by_text("People and their links").click()
    for button in ("More for Beto", "Replace the link", "Yes, replace it"):
        ana.press(button)
    link = ana.page.get_by_role("textbox", name="Private link").input_value()
    beto.glance()
    expect(beto.page.get_by_role("alert")).to_contain_text("your private link was replaced")
    beto.page.get_by_text("I have a private link").click()
    beto.page.get_by_label("Your private link").fill(re.sub("//[^/]+", "//old.example", link))
    beto.press("Come in")
    is_in(beto)
