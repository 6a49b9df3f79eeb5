"""What the shared property test needs to know about this game's insides."""

from sobremesa.games.conquian.rules.cards import DECK, cards_in, pile_of, texts
from sobremesa.games.conquian.rules.melds import first_card
from sobremesa.games.conquian.rules.moves import take


def all_pieces(options):
    return sorted(map(str, DECK))


def pieces(round_):
    piles = [*round_.hands, *(meld for table in round_.tables for meld in table)]
    middle = [round_.middle.card] if round_.phase == "offer" else []
    held = [card for pile in piles for card in cards_in(pile)]
    return sorted(map(str, [*held, *middle, *round_.dead, *round_.stock]))


def likely_moves(round_, seat, chance):
    """List moves to try: each verb with a few cards, and takes that are one card away from the table."""
    hand, middle = cards_in(round_.hands[seat]), [round_.middle.card] if round_.offers else []
    cards = [*hand[:1], *middle, chance.choice(DECK)]
    moves = ["pass", *(f"{verb}:{card}" for verb in ("give", "discard") for card in cards)]
    moves += [f"force:{card}>{chance.randrange(3)}" for card in cards]
    table = [*round_.tables[seat]] or [pile_of(hand[:2])]
    for card in cards:
        if not card.bit & sum(table):
            for melds in ([table[0] | card.bit, *table[1:]], [table[0] | card.bit]):
                moves.append(take(tuple(sorted(melds, key=first_card))))
    return [*moves, f"take:{','.join(texts(pile_of(hand[:3]) or 1))}"]


def shuffle_unseen(round_, seat, chance):
    """Deal again whatever `seat` cannot see, and what the others gave with it."""
    others = [other for other in round_.seats if other != seat]
    known = [round_.gifts.get(seat)]
    hidden = [*round_.stock, *(card for other in others for card in cards_in(round_.hands[other]))]
    unseen = [card for card in hidden if card not in known]
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    round_.stock = [swap[card] for card in round_.stock]
    round_.hands = [pile_of(swap.get(card, card) for card in cards_in(hand)) for hand in round_.hands]
    for giver in set(round_.gifts) - {seat}:
        if round_.phase == "give" or round_.after(giver)[0] != seat:
            round_.gifts[giver] = chance.choice(unseen)
            round_.moves[list(round_.gifts).index(giver)] = f"{giver}:give:{round_.gifts[giver]}"
