"""The fixtures' own promises. If one broke, other tests would only grow slow, or depend on their order."""

from playwright.sync_api import expect

from tests.browser.friends import SHORT
from tests.browser.guest import PHONE
from tests.browser.short_rounds import deal_short_rounds


def test_a_guest_whose_browser_is_reused_finds_nothing_of_the_last_test(pool, server):
    heard = []
    with pool.lend(0, PHONE, "reduce", url=server.url) as first:
        first.page.add_init_script("window.left = 1")
        first.page.route("**/healthz", lambda route: route.abort())
        first.open_table()
        first.page.on("request", lambda request: heard.append(request.url))
        first.new_tab().goto(server.url)
        first.page.evaluate("sessionStorage.left = localStorage.left = 1")
    with pool.lend(0, PHONE, "reduce", url=server.url) as second:
        assert (second.context, second.context.cookies()) == (first.context, [])
        second.visit("/healthz")
        assert second.page.evaluate("sessionStorage.left ?? localStorage.left ?? window.left") is None
        assert second.context.pages == [second.page]
        assert f"{server.url}/healthz" not in heard
        second.page.clock.install()
    assert second.page.is_closed()


def test_a_page_that_reloads_itself_does_not_overtake_a_guest_who_leaves(guest):
    for delay in range(10):
        guest.visit("/healthz")
        guest.page.evaluate(f"setTimeout(() => location.reload(), {delay})")
        guest.leave()
        guest.page.wait_for_timeout(50)
        assert guest.page.url == "about:blank"


def test_a_page_adds_the_entropy_that_its_short_round_was_chosen_for(guest, server):
    [dealt] = deal_short_rounds(server, 4, SHORT, [guest.entropy])
    guest.open_table(start="host", options=SHORT)
    expect(guest.page.locator(".board")).to_be_visible()
    assert sorted(guest.snapshot()["view"]["hand"]) == sorted(dealt["hands"][0])
