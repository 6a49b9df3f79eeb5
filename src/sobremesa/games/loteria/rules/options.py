"""Every house rule, the one rulebook, and the outline of the rules page."""

from sobremesa.core.options import (
    LENGTH,
    Choice,
    Drawing,
    HouseRules,
    Number,
    OneOf,
    Option,
    Options,
    Rulebook,
    Several,
)
from sobremesa.games.loteria.rules.boards import CORNERS, SIDE
from sobremesa.games.loteria.rules.cards import CARDS, spoken
from sobremesa.words import Phrase, _, n_, term

FEWEST_CARDS = 24
MOST_SEATS = 60

WITHOUT = Several(
    name="without",
    topic=_("Leave cards out"),
    question=_("Do you want to leave out any cards?"),
    help=_("They're left out of the deck and off every board. At least 24 have to stay."),
    usual=[],
    by_round=True,
    among={card: spoken(card) for card in CARDS},
    most=len(CARDS) - FEWEST_CARDS,
    says=lambda names: _("These cards are left out: {names}.", names=names),
)

SHAPE = Drawing(
    name="shape",
    topic=LENGTH,
    question=_("Which squares make the pattern?"),
    help=_("Tap a square to add it or take it away. You need at least two."),
    usual=[],
    matters=lambda options: options["pattern"] == "own",
    by_round=True,
    side=SIDE,
    fewest=2,
    sketch=list(CORNERS),
    says=lambda drawing: _("Cover the squares with a solid dot: {drawing}", drawing=drawing),
)


def _a_shape(options: Options) -> Options:
    return {"shape": options["shape"] if len(options["shape"]) >= SHAPE.fewest else SHAPE.sketch}


OPTIONS: list[Option] = [
    Number(
        name="rounds",
        topic=LENGTH,
        question=_("How many rounds?"),
        help=_("Everybody gets new boards for each round."),
        usual=1,
        span=lambda seats, options: range(1, 100),
        quick=[1, 3, 5, 10],
        offered=[1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 99],
        says=lambda rounds: n_("The game has {count} round.", "The game has {count} rounds.", rounds),
    ),
    OneOf(
        name="pattern",
        topic=LENGTH,
        question=_("What wins?"),
        help=_("Filling the whole board takes the longest."),
        usual="any",
        by_round=True,
        choices=[
            Choice(
                "any",
                _("A line, the corners or the center"),
                _("Cover four in a line, the four corners, or the four in the center."),
            ),
            Choice("line", _("Four in a line"), _("Cover four in a line: across, down or diagonally.")),
            Choice("corners", _("The four corners"), _("Cover the four corners.")),
            Choice("centre", _("The four in the center"), _("Cover the four in the center.")),
            Choice("full", _("The whole board"), _("Cover the whole board.")),
            Choice("x", _("An X"), _("Cover both diagonals, to make an X.")),
            Choice("frame", _("The frame"), _("Cover the twelve pictures around the edge.")),
            Choice("own", _("A pattern of our own"), brings=_a_shape),
        ],
    ),
    SHAPE,
    Number(
        name="boards",
        topic=LENGTH,
        question=_("How many boards does each player have?"),
        help=_("More boards mean more chances, and more to watch."),
        usual=1,
        by_round=True,
        span=lambda seats, options: range(1, 5),
        says=lambda boards: n_(
            "Each player has {count} board of 16 pictures.",
            "Each player has {count} boards of 16 pictures. A win must be on one board.",
            boards,
        ),
    ),
    WITHOUT,
]

OUTLINE: list[tuple[Phrase, list[Phrase | str]]] = [
    (_("The goal"), ["pattern", "shape", _('Then shout "¡{shout}!"', shout=term("shout", _("Lotería")))]),
    (_("Setting up"), [_("The deck has 54 cards, each with a picture."), "without", "boards"]),
    (
        _("Calling the cards"),
        [
            _('The caller says "¡Corre!", which means "Here we go!", and turns over one card at a time.'),
            _("If the picture is on your board, put a bean on it. It's never too late to add one."),
        ],
    ),
    (
        _("The end of a round"),
        [
            _("Everybody who shouts before the next card wins the round and scores one point."),
            _("There's no penalty for shouting too soon."),
            "rounds",
        ],
    ),
]

RULEBOOKS = [
    Rulebook(
        name="standard",
        title=_("Standard"),
        about=_('Put a bean on each picture that\'s called, and be the first to shout "¡Lotería!"'),
    )
]

HOUSE_RULES = HouseRules(range(1, MOST_SEATS + 1), OPTIONS, RULEBOOKS, OUTLINE, usual_seats=3)
