"""What a game's kernel is built with. Importing this imports Numba, which takes a second."""

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from llvmlite import ir
from numba.extending import intrinsic as _intrinsic

F = TypeVar("F", bound=Callable[..., Any])

Record = Any
"""One element of a NumPy array with named fields. Compiled code passes it as a pointer."""
Array = Any

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _intrinsic
_njit: Any = numba.njit
_HOW = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """For compiled code alone. It cannot allocate, and so counts no references."""
    compiled = _njit(function, no_cpython_wrapper=True, _nrt=False, forceinline=True, **_HOW)
    template = compiled.get_call_template
    # Numba would compile it again for each size of integer that it is given, and for each constant.
    compiled.get_call_template = lambda given, named: template(tuple(map(_widened, given)), named)
    return cast(F, compiled)


def _widened(kind: Any) -> Any:
    return numba.int64 if isinstance(kind, numba.types.Integer) else kind


def entry(function: F) -> F:
    """For Python to call. It lets other threads run, and is kept on disk where that is possible."""
    config: Any = numba.config
    folder, usual = _cache_for(Path(inspect.getfile(function)).parent), config.CACHE_DIR
    config.CACHE_DIR = str(folder)
    try:
        return cast(F, _njit(function, cache=folder is not None, **_HOW))
    finally:
        config.CACHE_DIR = usual


@cache
def _cache_for(kernel: Path) -> Path | None:
    """Numba would miss a change in another file, so the folder is named after all of them."""
    sources = [*sorted(kernel.glob("*.py")), Path(__file__), Path(__file__).with_name("network.py")]
    name = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = platformdirs.user_cache_path("sobremesa", appauthor=False) / name
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def _on_bits(emit: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    return numba.int64(numba.int64), lambda context, builder, signature, given: emit(builder, given[0])


_NEVER_ZERO = ir.Constant(ir.IntType(1), 1)


@intrinsic
def count(typing: Any, bits: Any) -> Any:
    """How many bits are set."""
    return _on_bits(lambda builder, bits: builder.ctpop(bits))


@intrinsic
def lowest(typing: Any, bits: Any) -> Any:
    """The place of the lowest bit that is set. There must be one."""
    return _on_bits(lambda builder, bits: builder.cttz(bits, _NEVER_ZERO))


@intrinsic
def highest(typing: Any, bits: Any) -> Any:
    return _on_bits(lambda builder, bits: builder.xor(builder.ctlz(bits, _NEVER_ZERO), bits.type(63)))


@inner
def small(number: int) -> int:
    """A number from 0 to 63, as it is. The compiler then leaves out its check for a negative index."""
    return number & 63


_STEP, _MIX, _HALF = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93), np.uint64(32)


@inner
def below(dice: Record, limit: int) -> int:
    """A number at random, which moves the record's `seed` on. It is for search, never for a table's deal."""
    dice.seed += _STEP
    mixed = (dice.seed ^ dice.seed >> _HALF) * _MIX
    mixed = (mixed ^ mixed >> _HALF) * _MIX
    return int(np.int64(mixed >> _HALF) * limit >> 32)
