"""The people who win with printed boards. They have no seats, so their wins are read from the moves."""

from collections.abc import Iterable, Sequence

from sobremesa.core.game import PaperPlayer
from sobremesa.core.moves import split_move
from sobremesa.games.loteria.rules.moves import CALLER, NEXT, PaperClaim, read_move

_CALL, _PAPER = f"{CALLER}:{NEXT}", f"{CALLER}:paper:"


def winners(rounds: Iterable[Sequence[str]]) -> list[list[PaperPlayer]]:
    """For each round's moves, who had each paper board that won, in the order of the claims.

    A board stays with its holder until the host names another, and its first holder has its earlier wins too.
    """
    claims = [_paper_claims(moves) for moves in rounds]
    holders = {claim.board_id: claim.name for each in claims[::-1] for claim in each if claim.name}
    players: dict[object, PaperPlayer] = {}
    found = []
    for each in claims:
        holders |= {claim.board_id: claim.name for claim in each if claim.name}
        found.append([_player(players, holders.get(claim.board_id), claim) for claim in each])
    return found


def _player(players: dict[object, PaperPlayer], name: str | None, claim: PaperClaim) -> PaperPlayer:
    key = name.casefold() if name else claim.board_id
    return players.setdefault(key, PaperPlayer(name, claim.number))


def _paper_claims(moves: Sequence[str]) -> list[PaperClaim]:
    """A round's latest claim for each paper board. No card follows a claim, so only the end is read."""
    entries, calls = [], 0
    for entry in reversed(moves):
        if (calls := calls + (entry == _CALL)) > 1:
            break
        if entry.startswith(_PAPER):
            entries.append(entry)
    claims = (read_move(split_move(entry)[1]) for entry in reversed(entries))
    return list({claim.board_id: claim for claim in claims if isinstance(claim, PaperClaim)}.values())
