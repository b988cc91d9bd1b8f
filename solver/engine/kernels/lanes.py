"""Operations on eight numbers at once, one for each way out of a cell. LLVM picks each machine's instructions."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from solver.engine.kernels.compiler import Array

LANES = 8

CHOSEN_FIRST = np.argsort(~np.arange(256)[:, None] >> np.arange(LANES) & 1, kind="stable").astype(np.uint8)
"""For each byte, the positions of its set bits, ahead of the others.

As bytes that have to be widened, they stay one vector. LLVM would load wider numbers one by one.
"""

_INT32, _INT64 = ir.IntType(32), ir.IntType(64)
_NARROW, _WIDE = ir.VectorType(_INT32, LANES), ir.VectorType(_INT64, LANES)


def _lanes_meeting(typing_context: Any, masks: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        shared = builder.and_(_load(context, builder, masks, args[0]), _in_every_lane(builder, args[1]))
        meeting = builder.icmp_unsigned("!=", shared, _WIDE(None))
        return builder.zext(builder.bitcast(meeting, ir.IntType(LANES)), _INT64)

    return types.int64(masks, types.int64), generate


def _write_lanes(typing_context: Any, target: Any, index: Any, order: Any, offset: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        _store(context, builder, signature, args, _load(context, builder, values, args[4]))

    return types.void(target, types.int64, order, types.uint32, values), generate


def _write_ranks(typing_context: Any, target: Any, index: Any, order: Any, offset: Any, singles: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        lower = builder.sub(_load(context, builder, singles, args[4]), _WIDE(1))
        count = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_WIDE, [_WIDE]), "llvm.ctpop.v8i64")
        ranks = builder.call(count, [builder.and_(lower, _in_every_lane(builder, args[5]))])
        _store(context, builder, signature, args, builder.trunc(ranks, _NARROW))

    return types.void(target, types.int64, order, types.uint32, singles, types.int64), generate


def _store(context: Any, builder: Any, signature: Any, args: Any, values: Any) -> None:
    (target_type, _, order_type, *_), (target, index, order, offset, *_) = signature.args, args
    sources, ordered = builder.zext(_load(context, builder, order_type, order), _NARROW), _NARROW(None)
    for lane in map(_INT32, range(LANES)):
        value = builder.extract_element(values, builder.extract_element(sources, lane))
        ordered = builder.insert_element(ordered, value, lane)
    place = _address(context, builder, target_type, target, index)
    builder.store(builder.add(ordered, _in_every_lane(builder, offset)), place, align=4)


def _load(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    return builder.load(_address(context, builder, array_type, array, _INT64(0)), align=1)


def _address(context: Any, builder: Any, array_type: Any, value: Any, index: Any) -> Any:
    array = context.make_array(array_type)(context, builder, value)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, builder.add(index, _INT64(LANES - 1)), array.nitems)
    vector = ir.VectorType(context.get_data_type(array_type.dtype), LANES)
    return builder.bitcast(builder.gep(array.data, [index]), vector.as_pointer())


def _in_every_lane(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, LANES)(None), value, _INT32(0))
    return builder.shuffle_vector(first, first, _NARROW(None))


lanes_meeting: Callable[[Array, int], int] = intrinsic(_lanes_meeting)
"""For eight 64-bit masks, a byte whose bit `i` tells whether mask `i` shares a bit with the given one."""

write_lanes: Callable[[Array, int, Array, int, Array], None] = intrinsic(_write_lanes)
"""`target[index : index + 8] = offset + values[order]` for 32-bit numbers, with no temporary array."""

write_ranks: Callable[[Array, int, Array, int, Array, int], None] = intrinsic(_write_ranks)
"""The same, where a lane's value is how many of `bits` lie below the one bit that it has in `singles`."""
