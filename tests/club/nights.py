"""An organiser who works on the document store, with no server in between."""

from pydantic import TypeAdapter

from sobremesa.club import entries
from sobremesa.club.nights.changes import Change
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.summary import summarise
from sobremesa.club.nights.view import view
from sobremesa.club.pad import Pad
from tests.club.pads import do

CHANGE = TypeAdapter(Change)


class Organiser:
    """Runs one night, whose people are named P0, P1 and so on."""

    def __init__(self, documents, people, size=4, game="mexican-train", **options):
        night = Night.new("Tuesday", game, None, options, size)
        night.add_people([f"P{number}" for number in range(people)])
        night.seed, self.documents = 1, documents
        with documents.writing() as transaction:
            self.id = night.create(transaction, None).id
            transaction.add_holders(self.id, "key")

    def do(self, do, **more):
        change = CHANGE.validate_python({"do": do, **more})
        self.documents.change(Night, self.id, ["key"], None, lambda *parts: change.apply(LoadedNight(*parts)))
        return self

    def read(self):
        with self.documents.reading() as transaction:
            return view(transaction, transaction.find(self.id))

    @property
    def summary(self):
        with self.documents.reading() as transaction:
            return summarise(transaction, transaction.find(self.id))

    @property
    def game(self):
        return self.read()["games"][-1]

    @property
    def seating(self):
        return [table["people"] for table in self.game["tables"]]

    def standings(self, field):
        return {line["person"]: line[field] for line in self.read()["standings"]}

    def pad(self, table):
        return self.documents.load(Pad, self.game["tables"][table]["pad"])

    def score(self, table, *rounds):
        def write(pad, document, transaction):
            for row in rounds:
                number = pad.done
                for seat, score in zip(pad.unscored_seats(number), row, strict=False):
                    entries.enter(pad, entries.Score(player=seat, round=number, score=score))

        self.documents.change(Pad, self.game["tables"][table]["pad"], ["key"], None, write)

    def enter(self, table, what, **entry):
        """Make an entry on a table's pad, as its own phone would."""
        id = self.game["tables"][table]["pad"]
        self.documents.change(Pad, id, ["key"], None, lambda pad, *_rest: do(pad, what, **entry))

    def play(self, total=lambda who: who):
        """Type in every table's totals."""
        for table in self.game["tables"]:
            self.do("totals", pad=table["pad"], totals=[total(side[0]) for side in table["sides"]])
        return self
