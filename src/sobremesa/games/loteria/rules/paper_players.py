"""The people who win with boards on paper. They have no seats, so their wins are read from the moves."""

from collections.abc import Iterable, Sequence

from sobremesa.core.game import PaperPlayer
from sobremesa.core.moves import split_move
from sobremesa.games.loteria.rules.moves import CALLER, NEXT, NO_NUMBER, OnPaper, PaperClaim, read_move

_CALL, _PAPER = f"{CALLER}:{NEXT}", (f"{CALLER}:paper:", f"{CALLER}:shop:")


def winners(rounds: Iterable[Sequence[str]]) -> list[list[PaperPlayer]]:
    """For each round's moves, who had each paper board that won, in the order of the claims.

    A printed board stays with its holder until the host names another, and its first holder has its earlier
    wins too. A shop-bought one is not known again in another round.
    """
    claims = [
        {
            each.board_id if isinstance(each, PaperClaim) else (index, each): each
            for each in _paper_claims(moves)
        }
        for index, moves in enumerate(rounds)
    ]
    holders = {board: claim.name for each in claims[::-1] for board, claim in each.items() if claim.name}
    players: dict[object, PaperPlayer] = {}

    def player(board: object, claim: OnPaper) -> PaperPlayer:
        name, number = holders.get(board), claim.number if isinstance(claim, PaperClaim) else NO_NUMBER
        return players.setdefault(name.casefold() if name else board, PaperPlayer(name, number))

    found = []
    for each in claims:
        holders |= {board: claim.name for board, claim in each.items() if claim.name}
        found.append([player(board, claim) for board, claim in each.items()])
    return found


def _paper_claims(moves: Sequence[str]) -> list[OnPaper]:
    """A round's latest claim for each paper board. No card follows a claim, so only the end is read."""
    entries, calls = [], 0
    for entry in reversed(moves):
        if (calls := calls + (entry == _CALL)) > 1:
            break
        if entry.startswith(_PAPER):
            entries.append(entry)
    claims = (read_move(split_move(entry)[1]) for entry in reversed(entries))
    return list({claim.board_id: claim for claim in claims if isinstance(claim, OnPaper)}.values())
