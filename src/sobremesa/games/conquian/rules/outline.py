"""The rules page: under each heading, sentences that always hold and the names of options."""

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
