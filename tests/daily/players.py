"""Somebody at the deal of the day, over HTTP."""

from datetime import UTC, datetime, timedelta

import sobremesa
from sobremesa.club.families.family import Device
from sobremesa.tables.commands import play
from sobremesa.tables.keys import hashed, new_key
from tests.server.seats import ok

TODAY = "2027-03-10"


class Calendar:
    now = datetime(2027, 3, 10, 11, tzinfo=UTC)

    def move_on(self, days=1):
        self.now += timedelta(days)
        return self.now.date().isoformat()


class Player:
    """A browser with a key in its cookie. `who` names a member, for a shared one."""

    def __init__(self, client, key=None, **who):
        self.client, self.key, self.who = client, key or new_key(), who

    def ask(self, method, path, body=None, **query):
        cookie = {"cookie": f"sobremesa={self.key}"}
        answer = self.client.request(method, path, json=body, params=query or None, headers=cookie)
        self.client.cookies.clear()
        return answer

    def joins(self, family, member):
        device = Device(keys=[hashed(self.key)])
        family.edit(lambda body, *_rest: body.members[member].devices.append(device))
        return self

    def look(self, day=TODAY):
        return ok(self.ask("GET", f"/api/daily/{day}", **self.who))

    def open(self, day=TODAY, pace="slow"):
        return ok(self.ask("POST", f"/api/daily/{day}", {**self.who, "pace": pace}))["table"]

    def snapshot(self, table):
        return ok(self.ask("GET", f"/api/tables/{table}", seat=0))

    def play(self, day=TODAY, like="steady"):
        """Open her table, and play it out in one command, which is quick. Return her score."""

        def play_out(table):
            while waiting := table.match.waiting:
                bot = sobremesa.bot("steady" if waiting[0] else like, seed=0)
                play.move(table, waiting[0], bot.choose(table.match.view(waiting[0])))

        return self.client.app.state.store.change(self.open(day), play_out, lambda it: it.match.totals[0])

    def scores(self, day=TODAY):
        """For each of her families, who has played and what they scored."""
        families = self.look(day)["families"]
        return [[(each["name"], each["score"]) for each in family["played"]] for family in families]
