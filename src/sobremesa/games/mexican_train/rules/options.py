"""The house rules of the deal and of play: their values, their questions, and what the rules page says."""

from sobremesa.core.options import LENGTH, Choice, Number, OneOf, Option, Options
from sobremesa.core.tiles import whole_set
from sobremesa.games.mexican_train.rules.names import SHARED
from sobremesa.games.mexican_train.rules.scoring_options import BONUSES, SCORING
from sobremesa.games.mexican_train.rules.twists.options import TWISTS, counts_rounds
from sobremesa.words import _, n_

_DEAL = _("Tiles and the deal")
_TRAINS = _("Trains and markers")
_DOUBLES = _("Doubles")

# The most seats that get each hand.
_HANDS_OF_NINE = {2: 12, 3: 9, 4: 7}
_HANDS = {4: 15, 6: 12, 8: 10, 10: 9, 13: 8, 16: 7, 18: 6}


def standard_hand(seats: int, options: Options) -> int:
    hands = _HANDS_OF_NINE if options["set"] == 9 else _HANDS
    return next(hand for most, hand in hands.items() if seats <= most)


def hands_that_fit(seats: int, options: Options) -> range:
    """The sizes of hand for which the set holds every hand and an engine."""
    return range(1, (len(whole_set(options["set"])) - 1) // seats + 1)


def _engines_are_set(options: Options) -> bool:
    return bool(options["engine"] != "highest-held")


def _doubles_owe(options: Options) -> bool:
    return bool(options["doubles"] != "plain")


def _has_markers(options: Options) -> bool:
    return bool(options["markers"] != "none")


OPTIONS: list[Option] = [
    OneOf(
        name="teams",
        topic=_DEAL,
        for_one_match=True,
        on_pad=True,
        question=_("Do you play with partners?"),
        help=_(
            "That takes four, six, eight or more. Partners sit across from each other and share one score."
        ),
        usual=False,
        choices=[
            Choice(False, _("No, everybody plays alone")),
            Choice(
                True,
                _("Yes, in pairs"),
                _(
                    "Partners sit across from each other, and can play on each other's train as if it were "
                    "open. They share one score, and when one goes out, the other's tiles don't count."
                ),
                fewest_seats=4,
                even_seats=True,
            ),
        ],
    ),
    OneOf(
        name="set",
        topic=_DEAL,
        in_heading=True,
        on_pad=True,
        question=_("Which set of dominoes?"),
        help=_("A bigger set seats more players, and its rounds take longer."),
        usual=12,
        choices=[
            Choice(9, _("Double-9"), _("The set is double-9, with 55 tiles."), most_seats=4),
            Choice(12, _("Double-12"), _("The set is double-12, with 91 tiles."), most_seats=8),
            Choice(15, _("Double-15"), _("The set is double-15, with 136 tiles."), most_seats=12),
            Choice(18, _("Double-18"), _("The set is double-18, with 190 tiles."), most_seats=18),
        ],
    ),
    Number(
        name="hand",
        topic=_DEAL,
        question=_("How many tiles does each player start with?"),
        help=_("The rest stay face down in the boneyard."),
        usual=standard_hand,
        span=hands_that_fit,
        says=lambda hand: n_(
            "Each player is dealt {count} tile.", "Each player is dealt {count} tiles.", hand
        ),
    ),
    OneOf(
        name="engine",
        topic=_DEAL,
        on_pad=True,
        question=_("Where does the engine come from?"),
        help=_("The engine is the double in the station. Every train starts from its number."),
        usual="set-aside",
        choices=[
            Choice(
                "set-aside",
                _("It's set aside before the deal"),
                _("The engine goes in the station before the deal, and players take turns starting."),
            ),
            Choice(
                "draw-for",
                _("Everybody draws until somebody has it"),
                _(
                    "Whoever has the engine plays it and starts. If nobody has it, everybody draws until "
                    "somebody does."
                ),
            ),
            Choice(
                "highest-held",
                _("It's the highest double in anybody's hand"),
                _("Whoever has the highest double plays it as the engine and starts."),
            ),
        ],
    ),
    Number(
        name="first_engine",
        topic=LENGTH,
        for_one_match=True,
        on_pad=True,
        question=_("Which double is the highest engine?"),
        help=_("Each round uses the next double, so a lower one makes a shorter game."),
        usual=lambda seats, options: int(options["set"]),
        span=lambda seats, options: range(options["set"] + 1),
        says=lambda number: _("The engines go no higher than the {n}-{n}.", n=number),
        matters=_engines_are_set,
        label="{n}-{n}",
    ),
    OneOf(
        name="engine_order",
        topic=_DEAL,
        for_one_match=True,
        on_pad=True,
        question=_("Do the engines count down or up?"),
        help=_("A whole game has the same engines either way."),
        usual="down",
        matters=_engines_are_set,
        choices=[
            Choice(
                "down",
                _("Down, to the double blank"),
                _("Each round uses the next double down."),
            ),
            Choice(
                "up",
                _("Up, from the double blank"),
                _("The game starts with the double blank, and each round uses the next one up."),
            ),
        ],
    ),
    Number(
        name="rounds",
        topic=LENGTH,
        for_one_match=True,
        on_pad=True,
        quick=[1, 3, 7],
        question=_("How many rounds?"),
        help=_("A whole game has a round for each double."),
        usual=lambda seats, options: int(options["first_engine"]) + 1,
        span=lambda seats, options: range(1, 100),
        says=lambda rounds: n_("A game has {count} round.", "A game has {count} rounds.", rounds),
        matters=counts_rounds,
    ),
    OneOf(
        name="opening",
        topic=_TRAINS,
        question=_("How many tiles can you play when you start your train?"),
        help=_("Playing a whole train at once makes rounds much quicker."),
        usual="one",
        choices=[
            Choice("one", _("One, like any other turn")),
            Choice(
                "chain",
                _("As many as you can connect"),
                _(
                    "The first time you play on your own train, you can play as many tiles as you can "
                    "connect."
                ),
            ),
        ],
    ),
    OneOf(
        name="own_first",
        topic=_TRAINS,
        question=_("Do you have to start your own train first?"),
        help=_("This only applies when you have a tile that starts it."),
        usual=False,
        choices=[
            Choice(False, _("No, play wherever you want")),
            Choice(
                True,
                _("Yes, if you can"),
                _("While your own train is empty, you must start it if you can."),
            ),
        ],
    ),
    OneOf(
        name="mexican_start",
        topic=_TRAINS,
        question=_("When can you play on {shared}?", shared=SHARED),
        help=_("It belongs to everybody. It's the place for tiles that don't fit your own train."),
        usual="any-time",
        choices=[
            Choice("any-time", _("Anytime"), _("Anybody can play on {shared} at any time.", shared=SHARED)),
            Choice(
                "second-turn",
                _("From your second turn on"),
                _("You can play on {shared} from your second turn on.", shared=SHARED),
            ),
            Choice(
                "after-own",
                _("Once your own train is started"),
                _("You can play on {shared} once your own train is started.", shared=SHARED),
            ),
            Choice(
                "after-all",
                _("Once everybody's train is started"),
                _("Nobody can play on {shared} until every player's train is started.", shared=SHARED),
            ),
        ],
    ),
    OneOf(
        name="markers",
        topic=_TRAINS,
        question=_("Can players' trains be opened to others?"),
        help=_("A marker, the little locomotive on a train, means anybody can play there."),
        usual="auto",
        choices=[
            Choice("auto", _("Yes, with a marker"), _("Anybody can play on a train that has its marker on.")),
            Choice(
                "none",
                _("No, they stay private"),
                _("There are no markers, so players' trains always stay private."),
            ),
            Choice(
                "manual",
                _("Yes, and you move your own marker"),
                _(
                    "Anybody can play on a train that has its marker on. Once per turn you can put yours "
                    "on, or take it off if you've played on your own train since it went on."
                ),
                twist=(_("Manual markers"), _("You open your train when you want, and close it yourself.")),
            ),
        ],
    ),
    OneOf(
        name="marker_on",
        topic=_TRAINS,
        question=_("When does your marker go on?"),
        help=_("It opens your train to everybody."),
        usual="pass",
        matters=_has_markers,
        choices=[
            Choice("pass", _("When you can't play"), _("Your marker goes on when you can't play.")),
            Choice(
                "own-stuck",
                _("Also when nothing fits your own train"),
                _(
                    "Your marker goes on when you can't play, and when you play only on other trains and "
                    "have nothing that fits your own."
                ),
            ),
        ],
    ),
    OneOf(
        name="marker_off",
        topic=_TRAINS,
        question=_("When does your marker come off?"),
        help=_("Then your train is private again."),
        usual="own-train",
        matters=lambda options: bool(options["markers"] == "auto"),
        choices=[
            Choice(
                "own-train",
                _("When you play on your own train"),
                _("It comes off when you play on your own train."),
            ),
            Choice("any-play", _("When you play anywhere"), _("It comes off when you play anywhere.")),
        ],
    ),
    OneOf(
        name="doubles",
        topic=_DOUBLES,
        question=_("What happens after a double?"),
        help=_("Covering a double means playing a tile on it."),
        usual="cover",
        choices=[
            Choice(
                "cover",
                _("You must cover it"),
                _(
                    "After a double, you must cover it with another tile. If you can't, the next players "
                    "have to, whatever train it's on. A double doesn't need covering once every tile with "
                    "its number has been played."
                ),
            ),
            Choice(
                "anywhere",
                _("You play again anywhere, and the next player covers it"),
                _(
                    "After a double, you play another tile anywhere you're allowed to. The next players "
                    "must cover the doubles you leave, oldest first, unless every tile with that number "
                    "has been played."
                ),
            ),
            Choice(
                "play-again",
                _("You play again, and nobody has to cover it"),
                _(
                    "After a double, you play another tile anywhere you're allowed to. Nobody has to "
                    "cover it."
                ),
            ),
            Choice(
                "plain", _("Nothing, it's like any other tile"), _("A double is played like any other tile.")
            ),
        ],
    ),
    OneOf(
        name="draws",
        topic=_DOUBLES,
        question=_("Can you draw twice in a turn?"),
        help=_("This comes up when you draw a double, play it, and have nothing to follow it."),
        usual="per-turn",
        matters=_doubles_owe,
        choices=[
            Choice("per-turn", _("No, once per turn"), _("You never draw more than once in a turn.")),
            Choice(
                "per-tile",
                _("Yes, again after a double"),
                _("If you can't follow your double, you draw, even if you already drew this turn."),
            ),
        ],
    ),
    OneOf(
        name="out_on_double",
        topic=_DOUBLES,
        question=_("Can you go out on a double?"),
        help=_("Going out means playing your last tile, which ends the round."),
        usual=False,
        matters=_doubles_owe,
        choices=[
            Choice(
                False,
                _("No, it needs a tile after it"),
                _("You can't go out on a double that needs another tile: you draw and keep playing."),
            ),
            Choice(True, _("Yes"), _("You can go out on a double.")),
        ],
    ),
    *SCORING,
    *TWISTS,
    *BONUSES,
]
