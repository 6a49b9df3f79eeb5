"""A small neural network for kernels: named features in, one hidden layer, a move's rating out.

Numba does not vectorise loops this short, so `accumulate` and `output` are written in vectors.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from sobremesa.search.compiled import Array, Fields, intrinsic

WIDTH = 32
_INDEX = ir.IntType(32)
_LAYER = ir.VectorType(ir.FloatType(), WIDTH)
_COUNTS = ir.Constant(ir.ArrayType(ir.FloatType(), 512), list(map(float, range(512))))


class Network:
    """The layout of a game's policy: a record with weights, a random seed and room to list and rate moves."""

    def __init__(self, inputs: Mapping[str, Sequence[str]], fields: Fields) -> None:
        """`inputs` has the features' names in groups. Each group's weights are a field, as are `fields`."""
        self.rows = "bias", *(f"{group}.{name}" for group in inputs for name in inputs[group]), "output"
        """The name of each row of weights, as in a file of them."""
        self.dtype = np.dtype(
            [
                ("bias", "f4", WIDTH),
                *((group, "f4", (len(names), WIDTH)) for group, names in inputs.items()),
                *((name, "f4", WIDTH) for name in ("output", "shared", "hidden")),
                ("seed", "u8"),
                *fields,
            ],
            align=True,
        )

    def new_policy(self, weights: Array, seed: int) -> Array:
        """Make an array of one policy. It starts on a cache line, so that no row of weights straddles two."""
        room = np.zeros(self.dtype.itemsize + 64, np.uint8)
        policies = room[-room.ctypes.data % 64 :][: self.dtype.itemsize].view(self.dtype)
        policies.view(np.float32)[: weights.size] = weights.ravel()
        policies["seed"] = seed
        return policies

    def load_policy(self, path: Path, seed: int) -> Array:
        return self.new_policy(_read_weights(path, self.rows), seed)


@cache
def _read_weights(path: Path, rows: tuple[str, ...]) -> Array:
    weights = json.loads(path.read_text("utf-8"))
    return np.array([weights[name] for name in rows], np.float32)


def _layers(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, _LAYER.as_pointer())


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, len(lanes)), lanes))


def _as_float(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    """Convert a feature to a float. Looking a count up is quicker than converting it."""
    if isinstance(kind, numba.types.Float):
        return context.cast(builder, value, kind, numba.float32)
    table = context.insert_unique_const(builder.module, "counts", _COUNTS)
    count = builder.and_(
        context.cast(builder, value, kind, numba.int64), ir.IntType(64)(len(_COUNTS.constant) - 1)
    )
    return builder.load(builder.gep(table, [_INDEX(0), count]))


@intrinsic
def accumulate(typing: Any, hidden: Any, start: Any, weights: Any, features: Any) -> Any:
    """Set `hidden` to `start + features @ weights`. `features` is a tuple of floats and counts below 512."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        arrays = zip(signature.args[:3], given[:3], strict=True)
        into, first, rows = (_layers(context, builder, *each) for each in arrays)
        multiply_add = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_LAYER, [_LAYER] * 3), f"llvm.fmuladd.v{WIDTH}f32"
        )
        totals = [builder.load(first, align=4), _LAYER(None), _LAYER(None)]  # so no sum waits for another
        for index, kind in enumerate(features):
            feature = _as_float(context, builder, builder.extract_value(given[3], index), kind)
            spread = _lanes(builder, builder.insert_element(_LAYER(None), feature, _INDEX(0)), [0] * WIDTH)
            row = builder.load(builder.gep(rows, [_INDEX(index)]), align=4)
            totals.append(builder.call(multiply_add, [spread, row, totals.pop(0)]))
        builder.store(reduce(builder.fadd, totals), into, align=4)
        return context.get_dummy_value()

    return numba.void(hidden, start, weights, features), emit


@intrinsic
def output(typing: Any, hidden: Any, weights: Any) -> Any:
    """Return `maximum(hidden, 0) @ weights`."""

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
