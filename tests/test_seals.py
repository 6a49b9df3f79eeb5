import hashlib
import hmac
import itertools
import json
from collections import Counter

import pytest

from sobremesa.api import GAMES
from sobremesa.cli import run
from sobremesa.core import records
from sobremesa.core.match import Match
from sobremesa.core.seals import Lots, Seal, seeded_secret
from tests.support.matches import short_record


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(record):
        (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
        return run(["verify", str(tmp_path / "game.json"), "--json"]), json.loads(capsys.readouterr().out)

    return verify


def test_the_docs_are_enough_to_make_the_deal_again():
    """This follows docs/formats.md, and shares no code with the program."""
    secret, entropy = bytes(range(32)), ["uno", "añadido"]
    mixed = hashlib.sha256(b"".join(len(e.encode()).to_bytes(4) + e.encode() for e in entropy)).digest()
    blocks = (hmac.digest(secret, mixed + n.to_bytes(4), "sha256") for n in itertools.count())
    words = (int.from_bytes(block[at : at + 4]) for block in blocks for at in range(0, 32, 4))

    def below(n):
        return next(word for word in words if word < 2**32 - 2**32 % n) % n

    tiles = [f"{high}-{low}" for high in range(13) for low in range(high + 1) if low != 12]
    for i in range(len(tiles) - 1, 0, -1):
        j = below(i + 1)
        tiles[i], tiles[j] = tiles[j], tiles[i]

    match = Match(GAMES["mexican-train"], ["A", "B", "C"], "standard", {})
    match.deal(Seal.of(secret.hex(), entropy))
    assert records.write(match)["rounds"][0] == {
        "first": below(3),
        "hands": [tiles[:15], tiles[15:30], tiles[30:45]],
        "boneyard": tiles[45:],
        "seal": {"hash": hashlib.sha256(secret).hexdigest(), "secret": secret.hex(), "entropy": entropy},
        "moves": [],
    }


def test_every_order_is_as_likely_as_any_other():
    orders = Counter(tuple(Lots(Seal.of(seeded_secret(0, n))).shuffled("abcd")) for n in range(12_000))
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # p = 0.001, with 23 degrees of freedom


def test_a_word_that_would_bias_a_lot_is_thrown_away():
    lots = Lots(Seal.of("00" * 32))
    lots._words = iter([2**32 - 1, 7])
    assert lots.below(3) == 1


def test_an_honest_record_verifies_and_shows_its_hashes(verify):
    record = short_record()
    status, result = verify(record)
    assert (status, result["ok"]) == (0, True)
    assert [each["hash"] for each in result["rounds"]] == [each["seal"]["hash"] for each in record["rounds"]]


def swap_two_tiles(dealt):
    dealt["hands"][0][0], dealt["boneyard"][-1] = dealt["boneyard"][-1], dealt["hands"][0][0]


@pytest.mark.parametrize("number", [0, 1])
@pytest.mark.parametrize(
    ("tamper", "why"),
    [
        (swap_two_tiles, "isn't the one that was sealed"),
        (lambda dealt: dealt.update(first=1 - dealt["first"]), "isn't the one that was sealed"),
        (lambda dealt: dealt["seal"]["entropy"].append(""), "isn't the one that was sealed"),
        (lambda dealt: dealt["seal"].update(secret="ab" * 32), "doesn't match its hash"),
        (lambda dealt: dealt.pop("seal"), "no seal"),
    ],
)
def test_a_changed_or_unsealed_deal_fails(verify, number, tamper, why):
    record = short_record()
    tamper(record["rounds"][number])
    status, result = verify(record)
    assert (status, result["ok"]) == (1, False)
    assert why in result["rounds"][number]["problem"]
