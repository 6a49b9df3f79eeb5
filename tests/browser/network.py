"""A bad connection between a page and the server."""

import re

from tests.support.server import eventually

# The pauses before a page tries again, or says that it is waiting, are a tenth as long.
# `writing` counts the writes that are under way.
IMPATIENT = """{
  const [wait, send] = [setTimeout, fetch];
  window.setTimeout = (then, ms) => wait(then, ms <= 3000 ? ms / 10 : ms);
  window.writing = 0;
  window.fetch = (url, how) =>
    (how?.method ?? "GET") === "GET" ? send(url, how) : (writing++, send(url, how).finally(() => writing--));
}"""


class Network:
    """Meddles with the writes whose address matches `path`, as `trouble` says.

    "slow" holds them, "down" lets none arrive, "deaf" loses the answers, and None lets them through.
    """

    def __init__(self, page, path, trouble):
        self.page, self.trouble, self.held, self.answers_lost = page, trouble, [], 0
        page.route(re.compile(f"/api/.*{path}"), self._meddle)

    def become(self, trouble):
        self.trouble = trouble
        while self.held:
            self._meddle(self.held.pop(0))

    def until(self, condition):
        """Waits for a condition, and handles the page's requests meanwhile."""
        return eventually(lambda: self.page.wait_for_timeout(0) or condition())

    def _meddle(self, route):
        if not self.trouble or route.request.method == "GET":
            route.continue_()
        elif self.trouble == "slow":
            self.held.append(route)
        elif self.trouble == "down":
            route.abort()
        else:
            route.fetch()
            route.abort()
            self.answers_lost += 1
