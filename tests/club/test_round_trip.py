"""A pad that is exported and imported again is the same pad."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.api import GAMES
from sobremesa.club import entries, pad_view
from sobremesa.club.pad import HIGHEST_SCORE, Pad
from sobremesa.club.sheets import export, footer
from sobremesa.club.sheets.scores import read_sheet
from sobremesa.club.sheets.writing import write
from sobremesa.core import forms
from sobremesa.core.errors import Refusal
from sobremesa.core.validation import visible
from sobremesa.words import Voice

PAD_GAMES = [game for game in GAMES.values() if game.has_score_pad]
ODD_NAMES = [
    "=1+1", "'=A1", '="7"', "007", "12-12", "1e5", "Total", "Start", "Round", "absent", "?", "-", "true",
    "#N/A", 'a;b, "c"', "x;;;;;;;;;;;;;;;;;;;;y", "Difference", "Player 2", "Double 12", "Ana\u200e",
    "A\u200bna", "Ana", "_x000D_", "_x005F_x", "<b>&amp;", "李明", "👩\u200d👧", "Sobremesa: a b players=1",
]  # fmt: skip
ANY = st.integers(0, 99)
STEPS = st.tuples(
    st.sampled_from(
        ["round", "round", "round", "score", "erase", "tally", "close", "join", "leave", "back", "rename",
         "start", "starts", "stop", "go on", "undo"]
    ),
    ANY,
    st.sampled_from([5, 0, 10, 35, 1, -3, HIGHEST_SCORE]),
    st.sampled_from(ODD_NAMES) | st.text(min_size=1, max_size=6).filter(visible),
)  # fmt: skip


def one_of(things, number):
    return things[number % len(things)]


def new_pad(game, book, players, answers):
    """An empty pad, whose rules were chosen by giving `answers` on the form."""
    rules, options = game.house_rules, {}
    book, seats = one_of(rules.rulebooks, book), max(rules.seats[0], min(players, rules.seats[-1]))
    form = forms.form(rules, book, seats, options, Voice())
    for number, answer in answers:
        question = one_of(form["questions"], number)
        options = form["options"] | {question["name"]: one_of(question["answers"], answer)["value"]}
        form = forms.form(rules, book, seats, options, Voice())
    if len(game.sides(form["settled"], form["seats"])) < form["seats"]:
        players = form["seats"]
    return Pad.new(game.name, book.name, form["settled"], [f"P{seat}" for seat in range(players)])


def entries_of(pad, kind, number, points, name):
    seat, now, some_round = one_of(pad.seats, number), pad.done, number // 7 % (len(pad.scores) + 1)
    pairs = pad.takes_pairs
    if kind == "round":
        return [
            entries.Score(player=each, round=now, score=points // (1 + (each + seat) % 3))
            for each in pad.unscored_seats(now)
        ]
    return [
        {
            "score": entries.Score(player=seat, round=some_round, score=points),
            "erase": entries.Score(player=seat, round=some_round, score=None),
            "tally": entries.Tally(player=seat, round=now, score=points),
            "close": entries.Close(round=now, winner=seat if number % 5 else None, score=points),
            "join": entries.Join(
                name=name, partner=f"Q{number}" if pairs else None, start=None if number % 3 else points
            ),
            "leave": entries.Leave(player=seat, with_partner=pairs),
            "back": entries.Leave(
                player=one_of([at for at in pad.seats if at not in pad.staying] or [0], number),
                back=True,
                with_partner=pairs,
            ),
            "rename": entries.Rename(player=seat, name=name),
            "start": entries.Start(player=seat, start=points),
            "starts": entries.Starts(player=seat),
            "stop": entries.Stop(after=now + number % 3),
            "go on": entries.Stop(after=None),
            "undo": entries.Undo(),
        }[kind]
    ]


def after(pad, steps):
    """The pad after those of the steps that it allows, with no undo history."""
    for step in steps:
        with suppress(Refusal):
            changed = Pad.model_validate(pad.model_dump())
            for entry in entries_of(pad, *step):
                entries.enter(changed, entry)
            pad = changed
    return pad.model_copy(update={"earlier": []})


NEW_PADS = st.builds(
    new_pad,
    st.sampled_from(PAD_GAMES),
    ANY,
    st.sampled_from([3, 2, 4, 1, 5, 8, 9, 17]),
    st.lists(st.tuples(ANY, ANY), max_size=3),
)
PADS = st.builds(after, NEW_PADS, st.lists(STEPS, max_size=4) | st.lists(STEPS, min_size=12, max_size=20))


def exported(pad, language="en", file_format="csv"):
    return write({"Pad": export.rows(pad, Voice(language))}, file_format)


@pytest.mark.slow
@settings(max_examples=150)
@given(PADS, st.sampled_from(["en", "es"]), st.sampled_from(["csv", "xlsx"]))
def test_any_pad_comes_back_the_same(pad, language, file_format):
    sheet = read_sheet(exported(pad, language, file_format), "conquian")
    assert sheet.pad == pad
    assert sheet.winners == pad.winners


@pytest.mark.parametrize("file_format", ["csv", "xlsx"])
def test_every_odd_name_comes_back(file_format):
    for names in (ODD_NAMES[:14], ODD_NAMES[14:]):
        pad = Pad.new("mexican-train", None, {}, names)
        assert read_sheet(exported(pad, "es", file_format), "dominoes").pad == pad


def played(game, rulebook, players, *made, **options):
    pad = Pad.new(game, rulebook, options, [f"P{seat}" for seat in range(players)])
    for entry in made:
        entries.enter(pad, entry)
    pad.earlier = []
    return pad


EIGHT_AND_A_LATECOMER = played(
    "mexican-train",
    None,
    8,
    entries.Close(round=0, winner=2, score=30),
    entries.Join(name="Late"),
    *(entries.Close(round=number, winner=1, score=5) for number in range(1, 13)),
)
CUT_SHORT = played(
    "mexican-train", None, 2, entries.Close(round=0, winner=0, score=30), entries.Stop(after=1)
)
OPEN_ROUND = played("dominoes", "all-fives", 2, entries.Tally(round=0, player=1, score=15))


@pytest.mark.parametrize(
    "pad", [EIGHT_AND_A_LATECOMER, CUT_SHORT, OPEN_ROUND], ids=["latecomer", "cut short", "open"]
)
def test_an_export_whose_footer_has_only_the_rules_comes_back_too(pad):
    *rows, _footer = export.rows(pad, Voice())
    older = f"Sobremesa: {pad.game} {pad.rulebook} players={len(pad.players)}"
    for content in (exported(pad), write({"Pad": [*rows, [older]]}, "csv")):
        assert pad_view.view(read_sheet(content, "conquian").pad, Voice()) == pad_view.view(pad, Voice())


def test_an_older_exports_first_engine_shows_for_how_many_its_set_was_chosen():
    pad = played("mexican-train", None, 8, entries.Join(name="Just in time"), entries.Close(round=0))
    *rows, _footer = export.rows(pad, Voice())
    older = write({"Pad": [*rows, ["Sobremesa: mexican-train standard players=9"]]}, "csv")
    assert read_sheet(older, "conquian").pad == pad


def test_a_start_that_follows_the_scores_still_does_unless_it_was_edited():
    pad = played(
        "mexican-train", None, 2, entries.Score(round=0, player=0, score=30), entries.Join(name="Late")
    )
    pad.players[2].starts_last = True
    assert read_sheet(exported(pad), "conquian").pad == pad
    edited = exported(pad).replace(b"Start,,,30", b"Start,,,12").replace(b"Total,30,0,30", b"")
    late = read_sheet(edited, "conquian").pad.players[2]
    assert (late.start, late.starts_last) == (12, False)


def test_an_export_that_was_moved_in_its_worksheet_keeps_its_rules():
    moved = [[], *([None, *row] for row in export.rows(OPEN_ROUND, Voice()))]
    assert read_sheet(write({"Pad": moved}, "csv"), "conquian").pad == OPEN_ROUND


def test_an_export_is_plain_to_read():
    assert exported(CUT_SHORT).decode("utf-8-sig").splitlines() == [
        "Round,P0,P1",
        "Double 12,30,0",
        "Total,30,0",
        "",
        "The game ends early after 1 round.",
        "Sobremesa: mexican-train standard players=2 seats=2 starter=1 stop_after=1",
    ]


def test_what_is_added_to_an_export_in_a_spreadsheet_counts():
    edited = b"Round,A,B,C\nRound 1,0,15,absent\nRound 2,20,0,5\n\nSobremesa: dominoes all-fives players=2 "
    pad = read_sheet(edited + b"seats=2 starter=2 open_round=1 left_2=1", "conquian").pad
    assert (pad.totals, pad.tallying, pad.players[1].left, pad.first) == ([20, 15, 5], False, None, 1)


def test_no_option_is_called_like_a_footers_own_numbers():
    assert not {option.name for game in PAD_GAMES for option in game.house_rules.options} & {*footer.LARGEST}
