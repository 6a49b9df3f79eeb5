"""The decorators and small functions that kernels are written with. Importing Numba takes a second."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic as _intrinsic

from sobremesa.search.cache import DiskCache

F = TypeVar("F", bound=Callable[..., Any])

Record = Any
"""One element of a NumPy array with named fields. Python passes it to compiled code in an array of one."""
Array = Any
Fields = Sequence[tuple[Any, ...]]
"""The fields of a record, as `numpy.dtype` takes them."""

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _intrinsic


def jit_inline(function: F) -> F:
    """Compile a function that only compiled code calls. It is inlined, and cannot allocate."""
    return cast(F, _jit(function, no_cpython_wrapper=True, _nrt=False, forceinline=True))


def jit_cached(function: F) -> F:
    """Compile a function that Python calls, and cache it on disk. It lets other threads run."""
    compiled = _jit(function)
    compiled._cache = DiskCache(compiled, _jit)
    return cast(F, compiled)


def _jit(function: object, **options: bool) -> Any:
    compiled = numba.njit(function, nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)
    template = compiled.get_call_template
    # Numba would compile it again for each size of integer that it is given, and for each constant.
    compiled.get_call_template = lambda given, named: template(tuple(map(_widened, given)), named)
    return compiled


def _widened(kind: Any) -> Any:
    return numba.int64 if isinstance(kind, numba.types.Integer) else kind


def _on_bits(emit: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    return numba.int64(numba.int64), lambda context, builder, signature, given: emit(builder, given[0])


_NEVER_ZERO = ir.Constant(ir.IntType(1), 1)


@intrinsic
def count(typing: Any, bits: Any) -> Any:
    """Count the bits that are set."""
    return _on_bits(lambda builder, bits: builder.ctpop(bits))


@intrinsic
def lowest(typing: Any, bits: Any) -> Any:
    """Return the index of the lowest bit that is set. There must be one."""
    return _on_bits(lambda builder, bits: builder.cttz(bits, _NEVER_ZERO))


@intrinsic
def highest(typing: Any, bits: Any) -> Any:
    """Return the index of the highest bit that is set. There must be one."""
    return _on_bits(lambda builder, bits: builder.xor(builder.ctlz(bits, _NEVER_ZERO), bits.type(63)))


@jit_inline
def small(number: int) -> int:
    """Return a number from 0 to 63 unchanged, so that the compiler omits its check for a negative index."""
    return number & 63


_STEP, _MIX, _HALF = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93), np.uint64(32)


@jit_inline
def randrange(rng: Record, limit: int) -> int:
    """Draw a number below `limit`, and advance the record's `seed`. Never deal a real table with this."""
    rng.seed += _STEP
    mixed = (rng.seed ^ rng.seed >> _HALF) * _MIX
    mixed = (mixed ^ mixed >> _HALF) * _MIX
    return int(np.int64(mixed >> _HALF) * limit >> 32)
