import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the tool reads /proc")
def test_the_load_tool_counts_every_follower_of_every_score():
    flags = ["--people", "8", "--games", "2", "--followers", "5", "--rate", "3", "--seconds", "1"]
    command = [sys.executable, "-m", "tools.load", "night", *flags]
    report = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[1]))
    sightings = {kind: each["sightings"] for kind, each in report["behind"].items()}
    assert (sightings, report["refused"]) == ({"night": 15, "pad": 6, "table_page": 3}, 0)
