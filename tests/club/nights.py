"""An organiser at the desk, with no server in between."""

from pydantic import TypeAdapter

from sobremesa.club import entries
from sobremesa.club.nights.changes import Change
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.results import results
from sobremesa.club.nights.view import view
from sobremesa.club.pad import Pad

CHANGE = TypeAdapter(Change)


class Organiser:
    """People are called by their numbers."""

    def __init__(self, documents, people, size=4, game="mexican-train", **options):
        night = Night.blank("Tuesday", game, None, options, size)
        night.welcome([f"P{number}" for number in range(people)])
        night.seed, self.documents = 1, documents
        with documents.writing() as transaction:
            self.id = night.file(transaction, None).id
            transaction.hand_to(self.id, "key")

    def do(self, do, **more):
        change = CHANGE.validate_python({"do": do, **more})
        self.documents.change(
            Night, self.id, ["key"], None, lambda *at_hand: change.make(LoadedNight(*at_hand))
        )
        return self

    def read(self, reader=view):
        with self.documents.reading() as transaction:
            return reader(transaction, transaction.find(self.id))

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
        with self.documents.reading() as transaction:
            return Pad.of(transaction.find(self.game["tables"][table]["pad"]))

    def score(self, table, *rounds):
        def write(pad, paper, transaction):
            for row in rounds:
                number = pad.done
                for seat, score in zip(pad.owed(number), row, strict=False):
                    entries.enter(pad, entries.Score(player=seat, round=number, score=score))

        self.documents.change(Pad, self.game["tables"][table]["pad"], ["key"], None, write)

    def play(self, total=lambda who: who):
        """Every table hands in its card."""
        for table in self.game["tables"]:
            self.do("totals", pad=table["pad"], totals=[total(side[0]) for side in table["sides"]])
        return self
