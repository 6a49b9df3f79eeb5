"""Lotería with a bad connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.stacked import stack_loteria


@pytest.mark.slow
def test_beans_that_have_not_arrived_outlive_a_reload(guest, server):
    stack_loteria(guest, server, "1 2 3", moves="0:next 0:next 0:next")
    network = Network(guest.page, "moves", "down")
    for card in (1, 3):
        guest.place(card).click()
    guest.page.reload()
    expect(guest.place(1)).to_be_visible()
    network.become(None)
    network.until(lambda: sorted(guest.snapshot()["view"]["marks"]) == [1, 3])
