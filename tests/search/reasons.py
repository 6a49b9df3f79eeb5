"""The check, the same for every game, that each reason the coach gives is true."""

import pickle
from typing import get_args


def copied(round_):
    """Copy a round as `deepcopy` does, in half the time."""
    return pickle.loads(pickle.dumps(round_))


class Checker:
    """Checks the reasons that a game's `reasons` module gives, with a predicate for each kind."""

    def __init__(self, reasons, merits, drawbacks):
        self._reasons, self._merits, self._drawbacks = reasons, merits, drawbacks
        self._met = set()

    def check(self, effects, truths, where):
        """Check and return a move's merits, and its drawbacks beside a second move.

        `effects` are what the coach knows of the two moves, and `truths` what really follows from them.
        """
        merits, drawbacks = list(self._reasons.merits(effects[0])), list(self._reasons.drawbacks(*effects))
        for reason in merits:
            assert self._merits[reason.kind](truths[0], **reason.facts), (where, reason)
        for reason in drawbacks:
            assert self._drawbacks[reason.kind](*truths, **reason.facts), (where, reason)
        self._met.update(reason.kind for reason in merits + drawbacks)
        return merits + drawbacks

    def assert_every_kind_was_met(self):
        """The module's `Kind` lists them all, since mypy lets it make no reason of another kind."""
        kinds = set(get_args(self._reasons.Kind))
        assert self._met == kinds == {*self._merits, *self._drawbacks}, kinds ^ self._met
