"""Machine instructions that Numba does not offer: bit scans, stack memory, and whole rows of floats."""

from typing import TYPE_CHECKING, Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from bot.computer.search.native import Floats, Ints, Struct

WIDTH = 64  # floats in a row

if TYPE_CHECKING:

    def lowest(bits: int) -> int: ...
    def highest(bits: int) -> int: ...
    def count(bits: int) -> int: ...
    def pointer(array: NDArray[Any]) -> NDArray[Any]: ...
    def local_ints(size: int) -> Ints: ...
    def local_floats(size: int) -> Floats: ...
    def local_copy(record: Struct) -> Struct: ...
    def add_row(target: Floats, at: int, source: Floats, start: int, factor: float) -> None: ...
    def rectified_dot(hidden: Floats, weights: Floats, start: int) -> float: ...

else:

    @intrinsic
    def lowest(_typing, bits):
        """The index of the lowest set bit, or 64."""

        def emit(context, builder, _signature, args):
            return builder.cttz(args[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), emit

    @intrinsic
    def highest(_typing, bits):
        """The index of the highest set bit, or -1."""

        def emit(context, builder, _signature, args):
            zeros = builder.ctlz(args[0], context.get_constant(numba.boolean, False))
            return builder.sub(context.get_constant(numba.int64, 63), zeros)

        return numba.int64(numba.int64), emit

    @intrinsic
    def count(_typing, bits):
        """The number of set bits."""
        return numba.int64(numba.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])

    @intrinsic
    def pointer(_typing, array):
        """An array's data alone: one register to pass, and no test for negative indices."""

        def emit(context, builder, _signature, args):
            return context.make_array(array)(context, builder, args[0]).data

        return numba.types.CPointer(array.dtype)(array), emit

    def _local(item, size):
        if not isinstance(size, numba.types.IntegerLiteral):
            return None

        def emit(context, builder, _signature, _args):
            return cgutils.alloca_once(builder, context.get_data_type(item), size=size.literal_value)

        return numba.types.CPointer(item)(size), emit

    @intrinsic(prefer_literal=True)
    def local_ints(_typing, size):
        """Uninitialised room on the caller's stack. The size is a constant."""
        return _local(numba.int64, size)

    @intrinsic(prefer_literal=True)
    def local_floats(_typing, size):
        return _local(numba.float32, size)

    @intrinsic
    def local_copy(_typing, record):
        """A copy of a record on the caller's stack. In a loop, each copy replaces the one before."""

        def emit(context, builder, _signature, args):
            words = cgutils.alloca_once(builder, cgutils.intp_t, size=record.size // 8)
            copy = builder.bitcast(words, args[0].type)
            cgutils.raw_memcpy(builder, copy, args[0], cgutils.intp_t(record.size), 1)
            return copy

        return record(record), emit

    _ROW = ir.VectorType(ir.FloatType(), WIDTH)

    def _row_at(builder, floats, index):
        return builder.bitcast(builder.gep(floats, [index]), _ROW.as_pointer())

    def _shuffled(builder, row, lanes):
        return builder.shuffle_vector(row, row, ir.VectorType(ir.IntType(32), len(lanes))(list(lanes)))

    @intrinsic
    def add_row(_typing, target, at, source, start, factor):
        """`target[at:at + WIDTH] += factor * source[start:start + WIDTH]`, as vector instructions."""

        def emit(_context, builder, _signature, args):
            into, row = _row_at(builder, *args[:2]), builder.load(_row_at(builder, *args[2:4]), align=4)
            factors = _shuffled(
                builder, builder.insert_element(_ROW(None), args[4], cgutils.intp_t(0)), [0] * WIDTH
            )
            builder.store(
                builder.fadd(builder.load(into, align=4), builder.fmul(row, factors)), into, align=4
            )

        return numba.void(target, numba.int64, source, numba.int64, numba.float32), emit

    @intrinsic
    def rectified_dot(_typing, hidden, weights, start):
        """The sum of `max(hidden[j], 0) * weights[start + j]` over a row."""

        def emit(_context, builder, _signature, args):
            row = builder.load(_row_at(builder, args[0], cgutils.intp_t(0)), align=4)
            row = builder.select(builder.fcmp_ordered(">", row, _ROW(None)), row, _ROW(None))
            row = builder.fmul(row, builder.load(_row_at(builder, *args[1:]), align=4))
            while half := row.type.count // 2:
                row = builder.fadd(*(_shuffled(builder, row, range(i, i + half)) for i in (0, half)))
            return builder.extract_element(row, cgutils.intp_t(0))

        return numba.float32(hidden, weights, numba.int64), emit
