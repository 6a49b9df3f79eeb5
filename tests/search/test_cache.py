"""The disk cache of compiled code is used when nothing compiled into it has changed, and only then."""

import os
import subprocess
import sys
import time
from types import ModuleType

import numpy as np
import pytest

from sobremesa.games.conquian.bots.kernel import piles
from sobremesa.games.conquian.bots.kernel import simulator as conquian
from sobremesa.games.dominoes.bots.kernel import simulator as dominoes
from sobremesa.games.dominoes.bots.kernel import state
from sobremesa.games.mexican_train.bots.kernel import features, plans, playouts, referee
from sobremesa.search import cache, compiled, network

OTHER = '''
import numpy as np
from sobremesa.search.compiled import jit_inline
UNUSED, NUMBER, TABLE = "a phrase", 1, np.array([20])

@jit_inline
def helper():
    """A docstring."""
    return NUMBER + TABLE[0] + 300
'''


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *names, **how: tmp_path)
    return tmp_path / "kernels"


def run(other_text):
    """Call a function that uses another module, and say whether it was compiled.

    Neither has a file, as in a frozen program.
    """
    other = ModuleType("other")
    exec(other_text, vars(other))
    main = {"__name__": __name__, "other": other}
    exec("def total(): return other.helper()", main)
    total = compiled.jit_cached(main["total"])
    return total(), "compiled" if total._cache_misses else "loaded"


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("a phrase", "another", (321, "loaded")),
        ("A docstring.", "One on\ntwo lines.", (321, "loaded")),
        (", 1,", ", 2,", (322, "compiled")),
        ("[20]", "[30]", (331, "compiled")),
        ("300", "400", (421, "compiled")),
        ("] + 3", "] - 3", (-279, "compiled")),
    ],
)
def test_a_change_in_another_module_is_compiled_only_if_it_is_used(folder, old, new, answer):
    assert run(OTHER) == (321, "compiled")
    assert run(OTHER.replace(old, new)) == answer


DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[:100],
    "a block of zeros": lambda content: content[:1024] + bytes(512) + content[1536:],
    "a wrong name": lambda content: content.replace(b"numba.core", b"numba.corf"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_replaced(folder, damage):
    run(OTHER)
    [path] = folder.iterdir()
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert [run(OTHER), run(OTHER)] == [(321, "compiled"), (321, "loaded")]


def test_without_a_folder_to_write_in_the_code_is_compiled_each_time(folder):
    folder.touch()
    assert run(OTHER) == run(OTHER) == (321, "compiled")


def test_a_file_that_has_long_been_unused_is_deleted_when_another_is_saved(folder):
    used, unused, new = (OTHER.replace("300", number) for number in "123")
    run(used), run(unused)
    for path in folder.iterdir():
        os.utime(path, (0, time.time() - cache.SECONDS_TO_KEEP_UNUSED - 1))
    run(used), run(new)
    assert [run(used)[1], run(unused)[1]] == ["loaded", "compiled"]


def key_of(function):
    return function._cache._path((), function.targetctx).name


@pytest.mark.parametrize(
    ("function", "module", "name", "value"),
    [
        (playouts.play_out, plans, "TILE_WORTH", 13),
        (playouts.play_out, referee, "TOES", 4),
        (playouts.play_out, features, "Lay", features.Situation),
        (playouts.play_out, network, "WIDTH", 16),
        (playouts.play_out, compiled, "_MIX", np.uint64(1)),
        (dominoes.KERNEL.play_out, dominoes.referee, "SUIT", state.SUIT[::-1]),
        (conquian.KERNEL.play_out, piles, "WHOLE", 1),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_kernels_key_follows_the_constants_compiled_into_it(monkeypatch, function, module, name, value):
    before = key_of(function)
    monkeypatch.setattr(module, name, value)
    assert key_of(function) != before


KERNELS = playouts.play_out, dominoes.KERNEL.play_out, conquian.KERNEL.play_out


def test_a_kernels_key_is_the_same_in_another_process():
    script = f"from {__name__} import KERNELS, key_of; print(*map(key_of, KERNELS))"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == list(map(key_of, KERNELS))
