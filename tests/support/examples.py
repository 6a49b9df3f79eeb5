"""The programs that docs/writing-bots.md prints."""

import re
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs/writing-bots.md"


def example(name):
    """The code of the example whose first line is a comment with this file name."""
    return re.search(rf"```python\n(# {name}\n.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1]
