"""A small neural network for kernels: named facts in, one hidden layer, a number out.

Numba does not vectorise loops this short, so these two are written in vectors. They add in a fixed order,
which gives the same answer on every processor.
"""

from typing import Any

import numba
from llvmlite import ir

from sobremesa.core.compiled import intrinsic

WIDTH = 32
_INDEX = ir.IntType(32)
_LAYER = ir.VectorType(ir.FloatType(), WIDTH)


def _layers(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, _LAYER.as_pointer())


def _lanes(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, len(lanes)), lanes))


@intrinsic
def weigh(typing: Any, hidden: Any, start: Any, weights: Any, facts: Any) -> Any:
    """`hidden[:] = start + facts @ weights`, where `facts` is a tuple of numbers."""

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        into, first, rows = (
            _layers(context, builder, *each) for each in zip(signature.args[:3], given[:3], strict=True)
        )
        total = builder.load(first, align=4)
        for index, kind in enumerate(facts):
            fact = context.cast(builder, builder.extract_value(given[3], index), kind, numba.float32)
            spread = _lanes(builder, builder.insert_element(_LAYER(None), fact, _INDEX(0)), [0] * WIDTH)
            row = builder.load(builder.gep(rows, [_INDEX(index)]), align=4)
            total = builder.fadd(total, builder.fmul(spread, row))
        builder.store(total, into, align=4)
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
