"""The outline of the rules page, and the guided first round."""

from sobremesa.core.game import Lesson
from sobremesa.games.conquian.cards import CARDS
from sobremesa.words import Phrase, _

OUTLINE: list[tuple[Phrase, list[Phrase | str]]] = [
    (_("The aim"), [_("Be the first to lay all your cards down in melds, with one card more."), "target"]),
    (
        _("Setting up"),
        [
            _(
                "The Spanish deck has 40 cards in four suits. Each suit runs from 1 to 7, and then the sota "
                "(a page, 10), the caballo (a knight, 11) and the rey (a king, 12). "
                "The standard look shows those three as the jack, queen and king."
            ),
            "hand",
            "give",
        ],
    ),
    (
        _("Melds"),
        [
            _("A meld is three or four cards of one rank, or three or more in a row in one suit."),
            _(
                "The sota comes straight after the 7. "
                "The ace is low, and no run goes on from the rey to the ace."
            ),
            _("You add only to your own melds. Whenever you take a card, you may rearrange them all."),
        ],
    ),
    (
        _("The card in the middle"),
        [
            _(
                "One player turns up a card from the stock and has first choice of it. "
                "Then it is offered to the others in turn."
            ),
            _(
                "You may take it only to meld it at once, with cards from your hand or your table. "
                "It never goes into your hand, and you lay nothing down without taking. "
                'With three players you say "¡Me sirve!", which means "I can use that!"'
            ),
            _("After taking, you discard, even your last card. Your discard is offered to the others."),
            _(
                "A card that everybody passes is dead. "
                "The player after the one who put it out turns up the next."
            ),
            "forcing",
        ],
    ),
    (
        _("The end of a round"),
        [
            _("The winner of a round scores one point, unless a tablas has raised the stake."),
            _("If the stock runs out, the round is tablas, a draw, and nobody scores."),
            "tablas",
        ],
    ),
]

# The newcomer hands on a lone card and passes the 11e. The other seat lays down 4e to 6e. Then come a set
# with the 3b, a run through the sota with the 10c, a chance to force the 7e, and a win with the 12b.
_HANDS = [
    ["1o", "3o", "3c", "6c", "7c", "10b", "12o", "12c"],
    ["1c", "2o", "2e", "4e", "5e", "5b", "6o", "11o"],
]
_FIRST_TURNED = ["11e", "6e", "3b", "10c", "4c", "7e", "12b", "12e"]
_PLACED = {*_HANDS[0], *_HANDS[1], *_FIRST_TURNED}

LESSON = Lesson(
    options={"hand": 8},
    bots=["steady"],
    deal={
        "first": 0,
        "hands": _HANDS,
        "stock": _FIRST_TURNED + [card for card in CARDS if card not in _PLACED],
    },
)
