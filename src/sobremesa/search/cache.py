"""The disk cache of compiled functions, keyed on everything that is compiled into them.

Numba's own cache looks only at a function's file, and so misses a change to a function or a constant in
another. This one reads no source, so it works in a frozen program, and editing a text recompiles nothing.
"""

import hashlib
import inspect
import os
import pickle
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
import platformdirs
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

SECONDS_TO_KEEP_UNUSED = 30 * 24 * 60 * 60
_CHECKSUM_SIZE = hashlib.sha256().digest_size
_LIBRARIES = {"llvmlite", "numba", "numpy", *sys.stdlib_module_names}


class DiskCache:
    """What a Numba dispatcher loads from and saves to. If the disk fails, the function is just compiled."""

    def __init__(self, *roots: object) -> None:
        self._roots = roots

    def load_overload(self, signature: object, context: Any) -> object:
        context.refresh()
        path = self._path(signature, context)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        if content != _with_checksum(content[:-_CHECKSUM_SIZE]):  # or damaged machine code would run
            return None
        with suppress(OSError):
            os.utime(path)
        return CompileResult._rebuild(context, *pickle.loads(content))

    def save_overload(self, signature: object, result: CompileResult) -> None:
        if result.library.has_dynamic_globals:  # the code holds an address in this process
            return
        path = self._path(signature, result.target_context)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(_with_checksum(dumps(result._reduce())))
            draft.replace(path)
            for other in path.parent.iterdir():
                if other.stat().st_mtime < time.time() - SECONDS_TO_KEEP_UNUSED:
                    other.unlink()

    def _path(self, signature: object, context: Any) -> Path:
        machine = sys.version, numba.__version__, np.__version__, context.codegen().magic_tuple()
        key = hashlib.sha256(repr([machine, signature, *_contents(self._roots, (), set())]).encode())
        return platformdirs.user_cache_path("sobremesa", appauthor=False) / "kernels" / key.hexdigest()[:32]


def _with_checksum(pickled: bytes) -> bytes:
    """Append a hash to a pickle. `pickle.loads` ignores whatever follows a pickle's end."""
    return pickled + hashlib.sha256(pickled).digest()


def _contents(value: Any, names: tuple[str, ...], seen: set[object]) -> Iterator[object]:
    """Yield the bytecode and the constants that `value` reaches. Of a module, only `names` are followed."""
    if isinstance(value, tuple | list):
        yield len(value), getattr(value, "_fields", None)
        for each in value:
            yield from _contents(each, names, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, hashlib.sha256(value.tobytes()).digest()
    elif isinstance(value, ModuleType):
        yield value.__name__
        if _is_new(value.__name__, (value, names), seen):
            yield from _contents([vars(value)[name] for name in names if name in vars(value)], names, seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_argcount
        yield from _contents(value.co_consts, names, seen)
    elif isinstance(function := inspect.unwrap(value), FunctionType):
        yield function.__module__, function.__qualname__, getattr(value, "targetoptions", None)
        if _is_new(function.__module__, function, seen):
            code, names = function.__code__, _names_in(function.__code__)
            constants = tuple(None if each is function.__doc__ else each for each in code.co_consts)
            used = [function.__globals__[name] for name in names if name in function.__globals__]
            closure = [cell.cell_contents for cell in function.__closure__ or ()]
            parts = code.replace(co_consts=constants), function.__defaults__, used, closure
            yield from _contents(parts, names, seen)
    else:
        yield value, getattr(value, "_fields", None)


def _is_new(module: str, thing: object, seen: set[object]) -> bool:
    """Note a thing as seen, and say whether to look inside it. A library counts by its version."""
    was_seen = thing in seen
    seen.add(thing)
    return not was_seen and module.partition(".")[0] not in _LIBRARIES


def _names_in(code: CodeType) -> tuple[str, ...]:
    nested = (each for each in code.co_consts if isinstance(each, CodeType))
    return sum(map(_names_in, nested), code.co_names)
