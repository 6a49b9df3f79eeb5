"""Pads and sheets with partners, bonuses, engines counted upward, and points against."""

import io
import json

import pytest
from openpyxl import load_workbook

from sobremesa.cli import run
from sobremesa.club import pad_view
from sobremesa.club.sheets import export
from sobremesa.club.sheets.choices import ScoreChoices, Unreadable
from sobremesa.club.sheets.scores import read_sheet
from sobremesa.club.sheets.writing import write
from sobremesa.core.errors import Refusal
from sobremesa.words import Voice
from tests.club.pads import do, pad_of, play

FORMATS = pytest.mark.parametrize("file_format", ["csv", "xlsx"])


def names(pad):
    return " ".join(player.name for player in pad.players)


def refusal(pad, what, **entry):
    with pytest.raises(Refusal) as refused:
        do(pad, what, **entry)
    return refused.value.code


def exported(pad, file_format):
    return write({"Pad": export.rows(pad, Voice("es"))}, file_format)


def read(sheet, game="mexican-train", **choices):
    return read_sheet(sheet.replace(" / ", "\n").encode(), game, ScoreChoices(**choices))


def transposed(sheet):
    return " / ".join(map(",".join, zip(*(row.split(",") for row in sheet.split(" / ")), strict=True)))


def test_engines_count_upward_and_begin_again():
    pad = pad_of(engine_order="up", first_engine=2, rounds=4)
    assert pad_view.view(pad, Voice())["engines"] == ["0-0", "1-1", "2-2", "0-0"]


def test_any_pad_takes_a_score_below_0_but_offers_it_only_with_a_rule_or_a_sheet_that_had_one():
    assert not pad_of().goes_below_zero
    assert do(pad_of(), "score", round=0, player=0, score=-10).scores[0][0] == -10
    assert pad_of(out_bonus=10).goes_below_zero
    assert read(",Eva,Leo / 1,-7,12").pad.goes_below_zero


@FORMATS
def test_a_pair_comes_late_and_another_leaves(file_format):
    pad = play(pad_of("A B C D", teams=True, out_bonus=10, rounds=3), [-10, 30])
    do(pad, "starts", player=2)
    assert refusal(pad, "join", name="E") == refusal(pad, "leave", player=0) == "in-pairs"
    do(pad, "join", name="E", partner="F")
    assert (names(pad), pad.totals) == ("A B E C D F", [-10, 30, 30, -10, 30, 30])
    assert names(do(pad.model_copy(deep=True), "undo")) == "A B C D"
    do(play(pad, [5, -10, 8]), "leave", player=3, with_partner=True)
    do(do(pad, "score", round=2, player=1, score=9), "score", round=2, player=5, score=-10)
    assert (pad.totals[:3], pad.places[:3], pad.winners) == ([-5, 29, 28], [3, 2, 1], [2, 5])
    assert read_sheet(exported(pad, file_format), "conquian").pad == pad.model_copy(update={"earlier": []})


def test_only_a_game_for_any_number_of_pairs_takes_another():
    parejas = pad_of("A B C D", game="dominoes", rulebook="parejas")
    assert refusal(parejas, "join", name="E", partner="F") == "in-pairs"
    assert refusal(pad_of(), "join", name="E", partner="F") == "no-partners"
    full = pad_of(" ".join("ABCDEFGHIJKLMNOPQR"), teams=True)
    assert refusal(full, "join", name="S", partner="T") == "table-full"


def test_points_against_end_at_the_target_and_the_lowest_wins():
    pad = pad_of("A B C", [0, 60, 9], [12, 39, 0], game="dominoes", award="own", target=100)
    assert not pad.over
    assert play(pad, [0, 1, 2]).winners == [2]


@FORMATS
@pytest.mark.parametrize(
    "rules",
    [
        {"out_bonus": 10, "open_penalty": 5, "doubles_twice": True, "blank_side": 5, "engine_order": "up"},
        {"game": "dominoes", "award": "own"},
        {"game": "dominoes", "capicua": 25, "pass_bonus": 30},
    ],
)
def test_an_export_has_numbers_below_0_and_names_that_only_look_so(file_format, rules):
    pad = pad_of("-10 =-5 (10)", [-10, 4, 20], [-10, 0, 3], **rules).model_copy(update={"earlier": []})
    content = exported(pad, file_format)
    assert read_sheet(content, "conquian").pad == pad
    if file_format == "csv":
        heading, first, *_rest = content.decode().splitlines()
        assert (heading.split(",")[1:], first.split(",")[1]) == (["'-10", "'=-5", "'(10)"], "-10")
    else:
        cells = load_workbook(io.BytesIO(content)).active
        assert [cells[name].value for name in ("B1", "B2", "C1")] == ["-10", -10, "=-5"]


@pytest.mark.parametrize(
    "written", ["-10", "−10", "–10", "(10)", "(-10)", "- 10", "10-", "=-10", "menos 10", "-10.0"]
)
@pytest.mark.parametrize("labels", [("Round,", "1,", "2,", "3,"), ("",) * 4])
def test_a_score_below_0_is_read_as_people_write_it(written, labels):
    sheet = "{}Eva,Leo,Sol / {}{x},19,4 / {}{x},33,8 / {}27,{x},51".format(*labels, x=written)
    for way in (sheet, transposed(sheet)):
        found = read(way)
        assert (found.pad.totals, found.options) == ([7, 42, 63], {"out_bonus": 10})


@pytest.mark.parametrize(
    ("rounds", "scores"),
    [
        ("1,-10,19 / 2,12,9 / 3,2,40", [[-10, 19], [22, -10], [-10, 31]]),
        ("1,-10,19 / 2,-20,31", [[-10, 19], [-10, 12]]),
        ("1,-10,10 / 2,7,0", [[-10, 10], [17, -10]]),
        ("1,10,19 / 2,0,40 / 3,33,30", [[10, 19], [-10, 21], [33, -10]]),
        ("1,24,19 / 2,14,40 / 3,33,30", [[24, 19], [-10, 21], [19, -10]]),
    ],
)
def test_running_totals_that_go_down_are_asked_about_unless_the_total_shows_it(rounds, scores):
    sheet = f",Eva,Leo / {rounds}"
    with pytest.raises(Unreadable, match="running totals"):
        read(sheet)
    assert read(sheet, running_totals=True).pad.scores == scores
    assert read(f"{sheet} / Total,{sheet.rsplit(' / ')[-1][2:]}").pad.scores == scores


def test_a_rounds_own_bonus_is_not_taken_for_a_running_total():
    assert read(",Eva,Leo / 1,-10,15 / 2,30,-10 / 3,-10,20").pad.totals == [10, 25]


@pytest.mark.parametrize("labels", ["0 1 2", "0-0 1-1 2-2", "Blanca Uno Dos"])
def test_engines_listed_upward_are_played_so(labels):
    sheet = ",Eva,Leo / {},0,19 / {},25,0 / {},".format(*labels.split())
    assert read(sheet + "6,7").pad.briefing.engine == "3-3"
    assert read(sheet + ",").options == {"engine_order": "up", "first_engine": 2, "rounds": 3}


@pytest.mark.parametrize("game", ["mexican-train", "dominoes"])
def test_players_opposite_with_the_same_scores_are_partners(game):
    assert read(",A,B,C,D / 1,0,19,0,19 / 2,25,0,25,0", game).pad.sides == [[0, 2], [1, 3]]
    assert read(",A,B,C,D / 1,0,0,19,19 / 2,25,25,0,0", game).pad.totals == [25, 25, 19, 19]
    assert read(",A y C,B & D / 1,0,19 / 2,25,0", game).pad.totals == [25, 19]


def test_the_command_is_told_that_points_count_against(tmp_path, capsys):
    (file := tmp_path / "sheet.csv").write_text("Mano,Eva,Leo\n1,0,60\n2,25,0\n3,0,44")
    for flags, winners in [([], [1]), (["--option", "award=own"], [0])]:
        run(["pad", str(file), "--game", "dominoes", "--json", *flags])
        assert json.loads(capsys.readouterr().out)["winners"] == winners
