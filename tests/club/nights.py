"""An organiser at the desk, with no server in between."""

from pydantic import TypeAdapter

from sobremesa.club import entries
from sobremesa.club.nights.changes import Change
from sobremesa.club.nights.evening import Evening
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.results import results
from sobremesa.club.nights.view import view
from sobremesa.club.pad import Pad

CHANGE = TypeAdapter(Change)


class Organiser:
    """People are called by their numbers."""

    def __init__(self, desk, people, size=4, game="mexican-train", **options):
        night = Night.blank("Tuesday", game, None, options, size)
        night.welcome([f"P{number}" for number in range(people)])
        night.seed, self.desk = 1, desk
        with desk.writing() as drawer:
            self.id = night.file(drawer, None).id
            drawer.hand_to(self.id, "key")

    def do(self, do, **more):
        change = CHANGE.validate_python({"do": do, **more})
        self.desk.change(Night, self.id, ["key"], None, lambda *at_hand: change.make(Evening(*at_hand)))
        return self

    def read(self, reader=view):
        with self.desk.reading() as drawer:
            return reader(drawer, drawer.find(self.id))

    @property
    def results(self):
        return self.read(results)

    @property
    def game(self):
        return self.read()["games"][-1]

    @property
    def seating(self):
        return [table["people"] for table in self.game["tables"]]

    def standings(self, field):
        return {line["person"]: line[field] for line in self.read()["standings"]}

    def pad(self, table):
        with self.desk.reading() as drawer:
            return Pad.of(drawer.find(self.game["tables"][table]["pad"]))

    def score(self, table, *rounds):
        def write(pad, paper, drawer):
            for row in rounds:
                number = pad.done
                for seat, score in zip(pad.owed(number), row, strict=False):
                    entries.enter(pad, entries.Score(player=seat, round=number, score=score))

        self.desk.change(Pad, self.game["tables"][table]["pad"], ["key"], None, write)

    def play(self, total=lambda who: who):
        """Every table hands in its card."""
        for table in self.game["tables"]:
            self.do("totals", pad=table["pad"], totals=[total(side[0]) for side in table["sides"]])
        return self
