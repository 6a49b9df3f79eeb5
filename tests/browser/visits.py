"""Counts what reaches the server when a guest comes back to a table."""

PICTURES_FETCHED = """() => {
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  return new Set(fetched.filter((name) => name.includes("/loteria/cards/"))).size >= 55;
}"""


def requests_of_a_second_visit(guest, relay, game, seats):
    def settle():
        guest.page.wait_for_load_state("networkidle")
        if game == "loteria":
            guest.page.wait_for_function(PICTURES_FETCHED)
        guest.page.wait_for_timeout(3000 if relay.tls else 300)  # a quiet page looks for a new service worker

    table = guest.open_table(game=game, seats=seats)
    settle()
    assert len(relay.asked) > 50
    guest.leave()
    relay.asked.clear()
    guest.go_to(table)
    settle()
    return relay.asked
