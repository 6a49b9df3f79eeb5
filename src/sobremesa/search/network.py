"""A small neural network for kernels: named facts in, one hidden layer, a number out.

Numba does not vectorise loops this short, so `weigh` and `conclude` are written in vectors.
"""

import json
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from sobremesa.search.compiled import Array, intrinsic

Inputs = Mapping[str, Sequence[str]]
"""The names of a network's facts, in groups."""

WIDTH = 32
_INDEX = ir.IntType(32)
_LAYER = ir.VectorType(ir.FloatType(), WIDTH)
_COUNTS = ir.Constant(ir.ArrayType(ir.FloatType(), 512), list(map(float, range(512))))


def _layers(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, _LAYER.as_pointer())


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, len(lanes)), lanes))


def _as_float(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    """Looking a count up is quicker than converting it."""
    if isinstance(kind, numba.types.Float):
        return context.cast(builder, value, kind, numba.float32)
    table = context.insert_unique_const(builder.module, "counts", _COUNTS)
    count = builder.and_(
        context.cast(builder, value, kind, numba.int64), ir.IntType(64)(len(_COUNTS.constant) - 1)
    )
    return builder.load(builder.gep(table, [_INDEX(0), count]))


def aligned(record: Array) -> Array:
    """A copy that starts on a cache line, so that no row of weights at its head straddles two."""
    room = np.zeros(record.nbytes + 64, np.uint8)
    copy = room[-room.ctypes.data % 64 :][: record.nbytes].view(record.dtype)
    copy[:] = record
    return copy


def names_of(inputs: Inputs) -> list[str]:
    """Of the rows of weights, but for the last, which is the verdict's."""
    return ["start", *(f"{group}.{name}" for group, names in inputs.items() for name in names)]


def fields_for(inputs: Inputs) -> list[tuple[Any, ...]]:
    """The head of a kernel's mind: its weights, and room for two layers."""
    return [
        ("start", "f4", WIDTH),
        *((group, "f4", (len(names), WIDTH)) for group, names in inputs.items()),
        *((name, "f4", WIDTH) for name in ("verdict", "shared", "hidden")),
    ]


def read_weights(path: Path, names: Sequence[str]) -> Array:
    weights = json.loads(path.read_text("utf-8"))
    return np.array([weights[name] for name in [*names, "verdict"]], np.float32)


def new_mind(kind: Any, weights: Array, seed: int) -> Array:
    """An array of one."""
    minds = aligned(np.zeros(1, kind))
    minds.view(np.float32)[: weights.size] = weights.ravel()
    minds["seed"] = seed
    return minds


@intrinsic
def weigh(typing: Any, hidden: Any, start: Any, weights: Any, facts: Any) -> Any:
    """`hidden[:] = start + facts @ weights`. `facts` is a tuple of floats, and of counts below 512."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        arrays = zip(signature.args[:3], given[:3], strict=True)
        into, first, rows = (_layers(context, builder, *each) for each in arrays)
        multiply_add = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_LAYER, [_LAYER] * 3), f"llvm.fmuladd.v{WIDTH}f32"
        )
        totals = [
            builder.load(first, align=4),
            _LAYER(None),
            _LAYER(None),
        ]  # so that no sum waits for another
        for index, kind in enumerate(facts):
            fact = _as_float(context, builder, builder.extract_value(given[3], index), kind)
            spread = _lanes(builder, builder.insert_element(_LAYER(None), fact, _INDEX(0)), [0] * WIDTH)
            row = builder.load(builder.gep(rows, [_INDEX(index)]), align=4)
            totals.append(builder.call(multiply_add, [spread, row, totals.pop(0)]))
        builder.store(reduce(builder.fadd, totals), into, align=4)
        return context.get_dummy_value()

    return numba.void(hidden, start, weights, facts), emit


@intrinsic
def conclude(typing: Any, hidden: Any, weights: Any) -> Any:
    """`maximum(hidden, 0) @ weights`."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        layer, row = (
            builder.load(_layers(context, builder, *each), align=4)
            for each in zip(signature.args, given, strict=True)
        )
        zero = _LAYER(None)
        terms = builder.fmul(builder.select(builder.fcmp_ordered(">", layer, zero), layer, zero), row)
        while half := terms.type.count // 2:
            terms = builder.fadd(*(_lanes(builder, terms, [*range(at, at + half)]) for at in (0, half)))
        return builder.extract_element(terms, _INDEX(0))

    return numba.float32(hidden, weights), emit
