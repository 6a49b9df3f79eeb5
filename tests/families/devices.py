"""A browser that comes to a family with nothing but its cookie."""

from sobremesa.tables.keys import new_key
from tests.server.seats import ok


def key_of(family, member, by=0):
    return ok(family.get(f"/members/{member}/link", by))["key"]


def change(family, by=0, **change):
    return family.post("/changes", by, change=change)


class Tablet:
    def __init__(self, family, *members):
        self.family, self.secret = family, new_key()
        for member in members:
            ok(self.ask("POST", "/devices", key=key_of(family, member), share=True))

    def ask(self, method, path="", **body):
        path = path if path.startswith("/api") else self.family.path + path
        cookie = {"cookie": f"sobremesa={self.secret}"}
        answer = self.family.client.request(method, path, json=body or None, headers=cookie)
        self.family.client.cookies.clear()
        return answer

    def look(self):
        return ok(self.ask("GET"))

    def notices(self):
        return [each["text"] for each in self.look()["notices"]]

    def settings(self, **changes):
        return ok(self.ask("PATCH", "/api/me/settings", **changes or {"lesson_offered": True}))
