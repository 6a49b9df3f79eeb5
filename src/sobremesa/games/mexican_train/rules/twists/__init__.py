"""The twists. Each is a subclass of the plain `Round`, and does nothing unless its option is on.

The top double changes only what a tile counts, and so is in scoring.py. Their options are in options.py here.
"""

from collections.abc import Sequence

from sobremesa.core.deals import Deal
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.twists.free_pass import FreePass
from sobremesa.games.mexican_train.rules.twists.go_out import GoOut
from sobremesa.games.mexican_train.rules.twists.manual_markers import ManualMarkers
from sobremesa.games.mexican_train.rules.twists.partners import Partners
from sobremesa.games.mexican_train.rules.twists.wild_blank import WildBlank


class Twisted(Partners, GoOut, WildBlank, ManualMarkers, FreePass):
    """The referee with every twist. An earlier base overrides a later one."""

    def __init__(self, rules: Rules, number: int, deal: Deal, totals: Sequence[int] = ()) -> None:
        super().__init__(rules, number, deal)
        self.totals = totals
