"""A family over HTTP, whose members each have a token."""

import pytest

from sobremesa.club.families.family import Device, Family
from sobremesa.tables.keys import hashed, new_key
from tests.server.seats import ok

on_sqlite = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


def bearer(token):
    return {"authorization": f"Bearer {token}"}


class Garcias:
    def __init__(self, client, names=("Ana", "Beto", "Chelo"), **more):
        self.client = client
        made = ok(client.post("/api/families", json={"title": "Los García", "names": names, **more}))
        self.id, self.path = made["family"], f"/api/families/{made['family']}"
        self.tokens = [made["token"], *(new_key() for _name in names[1:])]
        client.cookies.clear()

        def give_devices(family, document, transaction):
            for member, token in zip(family.members[1:], self.tokens[1:], strict=True):
                member.devices.append(Device(keys=[hashed(token)]))

        self.edit(give_devices)

    def edit(self, edit):
        self.client.app.state.documents.change(Family, self.id, [hashed(self.tokens[0])], None, edit)

    def get(self, path="", by=0):
        return self.client.get(
            path if path.startswith("/api") else self.path + path, headers=bearer(self.tokens[by])
        )

    def post(self, path, by=0, **body):
        path = path if path.startswith("/api") else self.path + path
        return self.client.post(path, json=body, headers=bearer(self.tokens[by]))

    def look(self, by=0):
        return ok(self.get(by=by))

    def table(self, *others, by=0, **setup):
        """Deal a round of Mexican Train to one member and these others, and return its table's path."""
        usual = {"game": "mexican-train", "options": {"rounds": 1}, "seats": ["person"] * (1 + len(others))}
        opened = ok(self.post("/api/tables", by, family=self.id, members=others, **{**usual, **setup}))
        return f"/api/tables/{opened['table']}"

    def finish(self, table, *members):
        """Play a round out, with each member's first legal move."""
        seats = {by: ok(self.get(table, by))["view"]["seat"] for by in members}
        view = ok(self.get(table, members[0]))["view"]
        while waiting := view["waiting"]:
            by = next((each for each in members if seats[each] in waiting), members[0])
            if view["seat"] == seats[by] and seats[by] in waiting:
                view = ok(self.post(f"{table}/moves", by, move=view["legal"][0]))["view"]
            else:
                view = ok(self.get(table, by))["view"]
        return ok(self.get(table, members[0]))["view"]
