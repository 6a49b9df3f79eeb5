"""The whistle, for going out on the Mexican train."""

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Tile
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.trains import Train


class Whistle(Round):
    _on_mexican = False

    def _lay(self, seat: Seat, tile: Tile, train: Train) -> None:
        self._on_mexican = train.owner is None
        super()._lay(seat, tile, train)

    def _whistles(self) -> bool:
        return self.rules.whistle and self._on_mexican

    def _go_out(self, seat: Seat) -> None:
        super()._go_out(seat)
        if self._whistles():
            self._note("whistle", seat)
