"""Somebody at a browser, who plays by what the page shows."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.server import eventually

expect.set_options(timeout=20_000)

PHONE, TABLET, DESKTOP = (360, 640), (820, 1180), (1440, 900)

# What a player would press next. The page is asked in one go, so that no bot can move in between.
NEXT = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].some((each) => each.offsetParent);
  if (document.body.classList.contains("busy")) return null;
  if (shown(".results:not(.lobby)")) return "results";
  if (shown(".cover button")) return "cover";
  if (!document.body.classList.contains("my-turn")) return null;
  return shown(".piece.playable") ? "tile" : shown("#actions button.big") ? "button" : null;
}"""

# A test taps faster than anybody means to. Moving the pointer away tells the page that a tap was single.
STEADY_HAND = """{
  const away = () => window.shaky || dispatchEvent(new PointerEvent("pointermove", { clientX: -999 }));
  addEventListener("click", away);
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, away, true);
}"""

# `pageModule("shared/settings.js")` imports the page's own instance of a module, whose address has a version.
PAGE_MODULE = """window.pageModule = (name) => {
  const root = document.querySelector("link[rel=icon]")?.href ?? `${origin}/static/art/`;
  return import(new URL(`../${name}`, root));
}"""

HOLD = """() => {
  const wasHeld = Boolean(navigation.onnavigate);
  navigation.onnavigate = (event) => event.preventDefault();
  return wasHeld;
}"""

WORKER_IS_READY = """async () => {
  const { active } = await navigator.serviceWorker.ready;
  const language = `language=${document.documentElement.lang}`;
  return active.state === "activated" && active.scriptURL.includes(language);
}"""


class Guest:
    def __init__(self, browser, server, size=TABLET, **context):
        self.url = context.pop("url", server.url)
        context.setdefault("reduced_motion", "reduce")
        context.setdefault("locale", "en-US")
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **context)
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(STEADY_HAND)
        self.context.add_init_script(PAGE_MODULE)
        self.errors = []
        self.page = self.new_tab()

    @property
    def key(self):
        """The browser's cookie."""
        if not self.context.cookies():
            self.prefer()
        return self.context.cookies()[0]["value"]

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda said: "Content Security" in said.text and self.errors.append(said.text))
        return page

    def visit(self, path):
        self.follow(self.url + path)

    def leave(self):
        self.follow("about:blank")

    def follow(self, link):
        if "#" not in link:  # such a link may keep the page, which then needs to reload itself
            self.hold_the_page()
        self.page.goto(link)

    def hold_the_page(self):
        """Keeps the page from setting off by itself, as it does after joining, and overtaking a `goto`.

        If it has set off already, Chromium puts the second question to the page that it arrives at.
        """

        def was_held():
            with suppress(Error):
                return self.page.evaluate(HOLD)

        if self.page.url != "about:blank":
            was_held()
            eventually(was_held)

    def wait_for_the_worker(self):
        """Under Playwright, a visit that begins while a service worker is being installed can hang."""
        eventually(lambda: self.page.evaluate(WORKER_IS_READY))

    def glance(self):
        """Comes back to the page, which spares the wait for its next poll."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def ask(self, method, path, body=None):
        """The answer of the API to a request with the guest's cookie."""
        if self.page.url == "about:blank" and "//127.0.0.1" in self.url:
            answer = self.context.request.fetch(self.url + path, method=method, data=body)
            assert answer.ok, answer.text()
            return answer.json()
        if self.page.url == "about:blank":  # only the browser maps other names to this computer
            self.visit("/healthz")
        script = """async ([method, path, body]) => {
          const headers = { "Content-Type": "application/json" };
          const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
          if (!response.ok) throw new Error(await response.text());
          return response.json();
        }"""
        return self.page.evaluate(script, [method, path, body])

    def prefer(self, **settings):
        """Saves settings, which hold from the next page that is loaded."""
        self.ask("PATCH", "/api/me/settings", settings)

    def open_table(self, **setup):
        table = self.ask("POST", "/api/tables", {"game": "mexican-train", **setup})["table"]
        return self.go_to(table)

    def go_to(self, table):
        self.visit(f"/t/{table}")
        expect(self.page.locator(".board, .results")).to_be_visible()
        return table

    @property
    def table(self):
        return self.page.url.split("/t/")[1].split("/")[0]

    def snapshot(self, seat=0):
        return self.ask("GET", f"/api/tables/{self.table}?seat={seat}")

    def button(self, name, **how):
        return self.page.get_by_role("button", name=name, **how)

    def press(self, name, **how):
        self.button(name, **how).click()

    def card(self, game="Mexican Train"):
        """A game's card on the home page."""
        return self.page.get_by_role("region", name=game)

    def deal(self, name="Play Mexican Train"):
        """Presses a button that opens a new table, and waits for its board."""
        here = self.page.url
        self.press(name)
        self.page.wait_for_url(lambda url: "/t/" in url and url != here)
        expect(self.page.locator(".board")).to_be_visible()

    def piece(self, tile):
        return self.page.locator(f'.piece[data-key="{tile}"]')

    def train(self, name):
        return self.page.locator(f'.train[data-key="{name}"]')

    def shelf(self, name):
        """The tiles in one part of the hand: "plan" or "spares"."""
        return self.page.locator(f".{name} .piece .tile").evaluate_all(
            "(all) => all.map((tile) => tile.ariaLabel)"
        )

    def next(self):
        """Waits until there is something to press, and returns its kind, as `NEXT` names it."""
        return eventually(lambda: self.page.evaluate(NEXT))

    def moving(self, act):
        """Calls `act`, which makes a move, and waits until the page has the answer."""
        with self.page.expect_response(lambda response: "/moves" in response.url):
            act()
        expect(self.page.locator("body.busy")).to_have_count(0)

    def shake(self):
        """Stops the page's clock, and from now on lets quick taps count as double ones."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.add_init_script("window.shaky = true")
        self.page.evaluate("window.shaky = true")

    def pick_and_place(self, piece, place):
        """Taps a piece, and then a place unless that one tap has played it."""
        piece.click()
        if self.page.locator("body:not(.busy) .piece[aria-pressed=true]").count():
            place.click()

    def lay(self, tile, train):
        self.moving(lambda: self.pick_and_place(self.piece(tile), self.train(train).locator(".end")))

    def plate(self, seat):
        return self.page.locator(f'.board [data-key="{seat}"] .plate')

    def end(self, name):
        return self.page.locator(f'.spot[data-key="{name}"] .end')

    def lay_any_domino(self):
        """Taps the first tile that fits, and then the first end if the page asks which."""
        place = self.page.locator("[data-move] button").first
        self.pick_and_place(self.page.locator(".piece.playable").first, place)

    def take_the_card(self):
        """Takes Conquián's card in the first way that is offered."""
        self.page.locator(".middle button").click()
        self.page.locator(".way").first.click()

    def part_with(self, card):
        """Gives or discards a Conquián card, whichever is due."""
        self.pick_and_place(card, self.page.locator("#actions .primary"))

    def place(self, card):
        """The first place on a Lotería board that has this card's picture."""
        return self.page.locator(f'.place[data-card="{card}"]').first

    def command(self, route, **body):
        """Sends a command for seat 0 through the API, and not through the page."""
        return self.ask("POST", f"/api/tables/{self.table}/{route}?seat=0", body)

    def take_a_turn(self):
        """Makes one move, or returns False if the round is over."""
        match self.next():
            case "results":
                return False
            case "cover":
                self.page.locator(".cover button").click()
                expect(self.page.locator(".rack")).to_be_visible()
            case "tile" | "button" if self.page.locator(".middle.lit").count():
                self.moving(self.take_the_card)
            case "tile" if self.page.locator(".centre").count():
                self.moving(lambda: self.part_with(self.page.locator(".piece").first))
            case "tile" if self.page.locator(".felt").count():
                self.moving(self.lay_any_domino)
            case "tile" if self.page.locator(".train.lit").count():
                self.moving(self.page.locator(".train.lit .end").last.click)
            case "tile":
                tile, end = self.page.locator(".piece.playable"), self.page.locator(".train.lit .end")
                self.moving(lambda: self.pick_and_place(tile.first, end.last))
            case "button":
                self.moving(self.page.locator("#actions button.big").last.click)
        return True

    def play_the_round(self):
        while self.take_a_turn():
            pass
