"""Operations that processors have and Python cannot name. LLVM picks the instructions for each machine."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from solver.engine.kernels.compiler import Array

LANES = 8
_BIT, _INT32, _INT64 = ir.IntType(1), ir.IntType(32), ir.IntType(64)


def _bit_count(typing_context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _lowest_bit(typing_context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.cttz(args[0], _BIT(0))


def _at(typing_context: Any, index: Any) -> Any:
    return types.uint64(types.int64), lambda context, builder, signature, args: args[0]


def _prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        data = context.make_array(array)(context, builder, args[0]).data
        address = builder.bitcast(builder.gep(data, [args[1]]), cgutils.voidptr_t)
        prototype = ir.FunctionType(ir.VoidType(), [address.type, _INT32, _INT32, _INT32])
        function = cgutils.get_or_insert_function(builder.module, prototype, "llvm.prefetch.p0")
        for_reading, keep_close, is_data = _INT32(0), _INT32(3), _INT32(1)
        builder.call(function, [address, for_reading, keep_close, is_data])

    return types.void(array, types.int64), generate


def _lanes_meeting(typing_context: Any, lanes: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        masks = builder.load(_lanes_at(context, builder, lanes, args[0], _INT64(0)), align=8)
        shared = builder.and_(masks, _in_every_lane(builder, args[1]))
        meeting = builder.icmp_unsigned("!=", shared, shared.type(None))
        return builder.zext(builder.bitcast(meeting, ir.IntType(LANES)), _INT64)

    return types.int64(lanes, types.int64), generate


def _write_lanes(typing_context: Any, target: Any, index: Any, lanes: Any, offset: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        values = builder.load(_lanes_at(context, builder, lanes, args[2], _INT64(0)), align=4)
        values = builder.add(values, _in_every_lane(builder, args[3]))
        builder.store(values, _lanes_at(context, builder, target, args[0], args[1]), align=4)

    return types.void(target, types.int64, lanes, types.uint32), generate


def _lanes_at(context: Any, builder: Any, array_type: Any, value: Any, index: Any) -> Any:
    array = context.make_array(array_type)(context, builder, value)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, builder.add(index, _INT64(LANES - 1)), array.nitems)
    vector = ir.VectorType(context.get_data_type(array_type.dtype), LANES)
    return builder.bitcast(builder.gep(array.data, [index]), vector.as_pointer())


def _in_every_lane(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.VectorType(value.type, LANES)(None), value, _INT32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT32, LANES)(None))


bit_count: Callable[[int], int] = intrinsic(_bit_count)

lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""The position of the lowest set bit."""

at: Callable[[int], int] = intrinsic(_at)
"""An index that is never negative, which spares Numba its test for counting from the end."""

prefetch: Callable[[Array, int], None] = intrinsic(_prefetch)
"""Starts bringing an item into the cache. An index past the end does no harm."""

lanes_meeting: Callable[[Array, int], int] = intrinsic(_lanes_meeting)
"""For eight 64-bit masks, a byte whose bit `i` tells whether mask `i` shares a bit with the given one."""

write_lanes: Callable[[Array, int, Array, int], None] = intrinsic(_write_lanes)
"""`target[index : index + 8] = lanes + offset` for 32-bit numbers, with no temporary array."""
