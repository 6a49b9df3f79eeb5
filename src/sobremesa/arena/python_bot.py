"""The script that runs a `module:Class` bot as a program, which reads views and writes moves, one a line."""

import importlib
import json
import os
import random
import sys
import traceback
from pathlib import Path


def serve(module: str, name: str) -> None:
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)  # what the bot prints is no answer
    sys.path.insert(0, str(Path.cwd()))
    random.seed(os.environ["SOBREMESA_SEED"])
    found = getattr(importlib.import_module(module), name)
    bot = found() if isinstance(found, type) else found
    for line in sys.stdin:
        print(" ".join(str(bot.choose(json.loads(line))).split()), file=answers, flush=True)


if __name__ == "__main__":
    try:
        serve(*sys.argv[1:])
    except Exception as error:
        sys.stdout.flush()
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [
            each for each in frames if each.filename.startswith(str(Path.cwd())) and each.filename != __file__
        ]
        place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
        sys.exit(f"\n{type(error).__name__}: {' '.join(str(error).split())[:200]}{place}")
