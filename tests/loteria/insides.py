"""What the shared property test needs to know about this game's insides."""

from sobremesa.games.loteria.rules.cards import CARDS, in_use


def all_pieces(options):
    return in_use(options["without"])


def pieces(round_):
    return sorted([*round_.called, *round_.deck])


def likely_moves(round_, seat, chance):
    cards = [*round_.called[-1:], chance.choice(round_.boards[seat][0]), chance.choice(CARDS)]
    return ["next", "claim", *(f"mark:{card}" for card in cards)]


def shuffle_unseen(round_, seat, chance):
    """The rest of the deck, and the places on the other seats' boards."""
    chance.shuffle(round_.deck)
    round_.boards = [
        own if other == seat else [chance.sample(board, 16) for board in own]
        for other, own in enumerate(round_.boards)
    ]
