"""Whole matches whose answers come from other implementations."""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.server import sobremesa

CASES = Path(__file__).resolve().parents[1] / "../shared/cases"


@pytest.mark.parametrize(
    "name",
    [
        "mexican-train",
        "mexican-train-warp12",
        pytest.param("mexican-train-twists", marks=pytest.mark.slow),
        "dominoes",
        "dominoes-pypi",
        "conquian",
        "loteria",
        pytest.param("house-rules", marks=pytest.mark.slow),
    ],
)
def test_the_referee_agrees_move_for_move(name):
    path = CASES / f"{name}.jsonl.gz"
    if not path.exists():
        pytest.skip("the outside cases are not here")
    expected = [json.loads(line)["expect"] for line in gzip.decompress(path.read_bytes()).splitlines()]
    result = sobremesa("replay", path, "--steps", "--json")
    assert (result.returncode, result.stderr) == (0, "")
    assert expected
    for line, wanted in zip(result.stdout.splitlines(), expected, strict=True):
        assert json.loads(line) == wanted
