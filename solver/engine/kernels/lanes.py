"""Operations on eight 32-bit numbers at once, one for each way out of a cell. LLVM picks the instructions."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from solver.engine.kernels.compiler import Array

LANES = 8
LANE_BITS = 32

CHOSEN_FIRST = np.argsort(~np.arange(256)[:, None] >> np.arange(LANES) & 1, kind="stable").astype(np.uint8)
"""For each byte, the positions of its set bits, ahead of the others.

As bytes that have to be widened, they stay one vector. LLVM would load wider numbers one by one.
"""

_INT32, _INT64 = ir.IntType(32), ir.IntType(64)
_VECTOR = ir.VectorType(_INT32, LANES)


def _lanes_meeting(typing_context: Any, masks: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lanes = builder.load(_address(context, builder, masks, args[0]), align=1)
        shared = builder.and_(lanes, _in_every_lane(builder, args[1]))
        meeting = builder.icmp_unsigned("!=", shared, _VECTOR(None))
        return builder.zext(builder.bitcast(meeting, ir.IntType(LANES)), _INT64)

    return types.int64(masks, types.uint32), generate


def _write_lanes(typing_context: Any, target: Any, index: Any, offset: Any, values: Any, order: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        lanes = builder.load(_address(context, builder, values, args[3]), align=1)
        sources = builder.zext(builder.load(_address(context, builder, order, args[4]), align=1), _VECTOR)
        ordered = _VECTOR(None)
        for lane in map(_INT32, range(LANES)):
            value = builder.extract_element(lanes, builder.extract_element(sources, lane))
            ordered = builder.insert_element(ordered, value, lane)
        ordered = builder.add(ordered, _in_every_lane(builder, args[2]))
        builder.store(ordered, _address(context, builder, target, *args[:2]), align=1)

    return types.void(target, types.int64, types.uint32, values, order), generate


def _address(context: Any, builder: Any, array_type: Any, value: Any, index: Any = None) -> Any:
    array, index = context.make_array(array_type)(context, builder, value), index or _INT64(0)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, builder.add(index, _INT64(LANES - 1)), array.nitems)
    vector = ir.VectorType(context.get_data_type(array_type.dtype), LANES)
    return builder.bitcast(builder.gep(array.data, [index]), vector.as_pointer())


def _in_every_lane(builder: Any, value: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), value, _INT32(0))
    return builder.shuffle_vector(first, first, _VECTOR(None))


lanes_meeting: Callable[[Array, int], int] = intrinsic(_lanes_meeting)
"""For eight masks, a byte whose bit `i` tells whether mask `i` shares a bit with the low 32 of the given one."""

write_lanes: Callable[[Array, int, int, Array, Array], None] = intrinsic(_write_lanes)
"""`target[index : index + 8] = offset + values[order]`, with no temporary array."""
