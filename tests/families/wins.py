"""What tests of a family's results share."""

from sobremesa.club.families.wins.pads import NewFamilyPad
from tests.server.seats import ok


def counts(family):
    """Each member's games played and won."""
    return {each["name"]: (each["played"], each["won"]) for each in family.look()["members"]}


def standings(family, game="mexican-train"):
    return next(each for each in family.look()["wins"]["standings"] if each["game"] == game)


def records(family, game="mexican-train"):
    return [
        (each["kind"], each["of"], each["value"], each["names"])
        for each in standings(family, game)["records"]
    ]


def new_pad(family, *scores, players=("Ana", "Beto"), by=0, **setup):
    """Start a pad, by default of a game with just these rounds, and return its path."""
    usual = {"players": players, "options": {"rounds": len(scores) or 1}, "scores": scores}
    return f"/api/pads/{ok(family.post('/api/pads', by, family=family.id, **usual | setup))['pad']}"


def enter(family, pad, do, by=0, **entry):
    return ok(family.post(f"{pad}/entries", by, entry={"do": do, **entry}))


def add_pad(transaction, family, names, chance, rounds=1):
    """Store a finished pad with random scores, without a request."""
    pad = NewFamilyPad.new("mexican-train", None, {"rounds": rounds}, names)
    pad.fill([[chance.randrange(80) for _name in names] for _round in range(rounds)])
    pad.create(transaction, family)
