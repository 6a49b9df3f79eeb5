"""Playing at a table: dealing, moving, taking back and finishing early."""

from sobremesa.core import records
from sobremesa.core.game import Played
from sobremesa.core.match import Match
from sobremesa.core.moves import Seat, split_move
from sobremesa.core.seals import Seal, fresh_secret
from sobremesa.tables import calling, rated
from sobremesa.tables.chairs import STAND_IN, bot_name, new_chair
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.tables.table import Table
from sobremesa.words import _


def as_entries(entropy: str | None) -> list[str]:
    """Return a request's entropy as events store it: a list of one string, or of none."""
    return [entropy] if entropy else []


def start(table: Table) -> None:
    """Deal the first round to whoever came, and to as many bots as the rules need beside them."""
    close_gaps(table)
    for seat, chair in enumerate(table.chairs):
        if chair.is_empty:
            fill_chair(table, seat, STAND_IN)
    for _seat in range(len(table.chairs), table.size):
        table.add("added", chair=new_chair(STAND_IN, table.chairs))
    table.add("set", setup={"options": table.match.options})  # so that no default can change under it
    deal(table)
    rated.check(table)


def close_gaps(table: Table) -> None:
    """Take a lobby's empty chairs away, unless that would part the partners."""
    taken = [seat for seat, chair in enumerate(table.chairs) if not chair.is_empty]
    if len(taken) < len(table.chairs) and not table.keeps_gaps:
        table.add("arranged", order=_in_fewer_pairs(table, taken) if table.needs_pairs else taken)


def _in_fewer_pairs(table: Table, taken: list[Seat]) -> list[Seat]:
    """Order the chairs for a smaller table: whole pairs stay together, and the rest pair up."""
    whole = [seat for side in table.match.sides if set(side) <= set(taken) for seat in side]
    line = list(dict.fromkeys([*whole, *taken, *range(len(table.chairs))]))[: table.starting_size]
    return line[::2] + line[1::2]


def fill_chair(table: Table, seat: Seat, bot: str) -> None:
    table.add("filled", seat=seat, bot=bot, name=bot_name(table.chairs))


def deal(table: Table) -> None:
    match = table.match
    lesson = table.game.lesson
    if stacked := lesson.deal if lesson and table.setup.guided else table.setup.deal:
        match.begin(Played(match.game.read_deal(match.standing(), stacked)))
    else:
        match.deal(Seal.of(table.secret, table.entropy), table.setup.round_options)
    dealt = records.write_round(match.rounds[-1])
    del dealt["moves"]
    table.add("dealt", round=dealt, secret=fresh_secret())


def ready(table: Table, seat: Seat, round_number: int, entropy: str | None, now: bool = False) -> None:
    """Mark a person ready for a round, and deal it if all are. With `now`, the host waits for nobody."""
    if now:
        table.require_host(seat)
    if round_number < len(table.rounds):
        return  # it has been dealt, which is all that was asked
    table.match.check_between_rounds()
    if round_number > len(table.rounds):
        raise Conflict("wrong-round", _("The round to be dealt is {number}.", number=len(table.rounds)))
    come_back(table, seat)
    if not (chair := table.chairs[seat]).ready:
        # She may send it again, as on agreeing to a rated game, and pages distrust more entries than people.
        table.add("ready", seat=seat, entropy=[] if entropy in chair.entropy else as_entries(entropy))
    if table.started and now:
        deal(table)
    elif table.started:
        deal_if_all_are_ready(table)
    elif table.setup.start == "host" and chair.person == table.host:
        rated.require_agreement(table)
        start(table)


def deal_if_all_are_ready(table: Table) -> None:
    present = [chair for chair in table.people if not chair.stand_in]
    if (
        table.started
        and not table.match.in_play
        and not table.match.over
        and all(each.ready for each in present)
    ):
        deal(table)


def stop_waiting(table: Table) -> None:
    """Have bots stand in for whoever holds up a rated match."""
    match = table.match
    for seat, chair in enumerate(table.chairs):
        if not chair.bot and (seat in match.waiting if match.in_play else not chair.ready):
            table.add("stood-in", seat=seat, on=True, notice="stood-in")
    deal_if_all_are_ready(table)


def come_back(table: Table, seat: Seat) -> None:
    """Give a seat back to its person, if a bot was standing in."""
    if table.chairs[seat].stand_in:
        table.add("stood-in", seat=seat, on=False, notice="back")


def move_in_person(table: Table, seat: Seat, text: str) -> None:
    come_back(table, seat)
    if table.game.crowd and table.require_started().in_play:
        table.game.check_for_latecomers(table.match.rounds[-1], table.match.options, text)
    move(table, calling.moving_seat(table, seat, text), text, by=seat)


def move(table: Table, seat: Seat, text: str, by: Seat | None = None) -> None:
    """Make a move for `seat`. `by` is the seat of the person who asked for it, if one did."""
    match = table.require_started()
    match.play(seat, text)
    played, caller = match.rounds[-1], match.game.caller
    scores = {} if played.scores is None else {"scores": played.scores}
    timing = calling.timing(caller, played.round, by) if caller and played.round else {}
    table.add("moved", move=played.moves[-1], **scores, **timing)
    _end_if_asked(table)


def call_next_card(table: Table) -> None:
    assert table.game.caller
    move(table, 0, table.game.caller.move)


def pause_calling(table: Table) -> None:
    table.add("set", setup={"paused": True})


def finish_after_this_round(table: Table, seat: Seat, wanted: bool) -> None:
    table.require_host(seat)
    if not table.require_started().over:
        rated.forbid(table, _("A rated game has to be played to the end."))
        table.add("set", setup={"last_round": wanted})
        _end_if_asked(table)


def _end_if_asked(table: Table) -> None:
    if table.setup.last_round and not table.match.in_play and not table.match.over:
        table.add("ended")


def take_back(table: Table, seat: Seat) -> None:
    """Go back to the start of the seat's last turn."""
    if not table.game.can_take_back:
        raise Conflict("nothing-to-take-back", _("There is nothing to take back in this game."))
    rated.forbid(table, _("Moves can't be taken back in a rated game."))
    if len(table.people) > 1:
        raise Forbidden("not-alone", _("Moves can only be taken back against the computer."))
    if not table.require_started().in_play:
        raise Conflict("between-rounds", _("The round is over."))
    turns: dict[int, int] = {}
    moves = table.rounds[-1]["moves"]

    def before_move(match: Match) -> None:
        if match.in_play and len(match.rounds) == len(table.rounds) and seat in match.waiting:
            made = len(match.in_play.moves)
            if split_move(moves[made])[0] == seat:
                turns.setdefault(match.in_play.turns_taken, made)

    table.replay(before_move)
    if not turns:
        raise Conflict("nothing-to-take-back", _("You haven't played in this round yet."))
    table.add("took-back", moves=max(turns.values()))
