"""Eight numbers that kernels add and multiply as one.

Numba's own vectoriser gives up on loops with feedback, which are the ones that cost. `Lanes` is LLVM's
vector type, which becomes whatever the processor has. It mixes with floats under + - * and /.
Lanes that are loaded from an array of singles stay in single precision, which is twice as fast.
These functions work only inside kernels, and check no bounds.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

LANES = 8

_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_PAIR = ir.VectorType(ir.DoubleType(), 2)
_INDEX = ir.IntType(32)
_MIXERS = (0x61C88647, 0x21F0AAAD, 0x735A2D97)  # odd numbers whose products stir all the bits of a word


class _LanesType(types.Type):
    def __init__(self, dtype: Any) -> None:
        super().__init__(f"Lanes({dtype})")
        self.dtype = dtype


_LANES, _SINGLES = _LanesType(types.float64), _LanesType(types.float32)


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _vector(kind))


@intrinsic(prefer_literal=True)
def scratch(_: Any, size: Any) -> Any:
    """Room for a constant number of doubles, not cleared. Unlike an array, it can live in registers."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        room = cgutils.alloca_once(builder, ir.ArrayType(_VECTOR, -(-size.literal_value // LANES)))
        return builder.bitcast(room, ir.DoubleType().as_pointer())

    return types.CPointer(types.float64)(size), build


@intrinsic
def load(_: Any, source: Any, start: Any) -> Any:
    """`source[start : start + LANES]`, of an array or a `scratch`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, source, *arguments), align=4)

    return _LanesType(source.dtype)(source, types.intp), build


@intrinsic
def gather(_: Any, source: Any, start: Any, stride: Any) -> Any:
    """`source[start::stride][:LANES]`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data, values = context.make_array(source)(context, builder, arguments[0]).data, _vector(source)(ir.Undefined)
        for lane in range(LANES):
            offset = builder.add(arguments[1], builder.mul(arguments[2], arguments[2].type(lane)))
            values = builder.insert_element(values, builder.load(builder.gep(data, [offset])), _INDEX(lane))
        return values

    return _LanesType(source.dtype)(source, types.intp, types.intp), build


@intrinsic
def store(_: Any, target: Any, start: Any, values: Any) -> Any:
    """`target[start : start + LANES] = values`. The target may be an argument of the kernel."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, target, *arguments[:2])
        builder.store(_converted(context, builder, arguments[2], values, target), address, align=4)

    return types.none(target, types.intp, values), build


@intrinsic
def single(_: Any, value: Any) -> Any:
    """`Lanes` in single precision, or a number in every lane of such."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _converted(context, builder, arguments[0], value, _SINGLES)

    return _SINGLES(value), build


@intrinsic
def random(_: Any, key: Any, start: Any) -> Any:
    """Eight singles of the endless series that `key` names. They are nearly normal, with a deviation of 1.

    Each is the sum of the four bytes of a hash of its place in the series.
    """

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        words = ir.VectorType(_INDEX, LANES)
        low, high, place = (
            _spread(builder, builder.trunc(number, _INDEX))
            for number in (arguments[0], builder.lshr(arguments[0], arguments[0].type(32)), arguments[1])
        )
        bits = builder.xor(builder.mul(builder.add(place, words([*range(LANES)])), words([_MIXERS[0]] * LANES)), low)
        for mixer in _MIXERS[1:]:
            bits = builder.xor(bits, builder.lshr(bits, words([15] * LANES)))
            bits = builder.add(builder.mul(bits, words([mixer] * LANES)), high)
        bits = builder.xor(bits, builder.lshr(bits, words([15] * LANES)))
        for width, mask in ((8, 0x00FF00FF), (16, 0xFFFF)):
            halves = (bits, builder.lshr(bits, words([width] * LANES)))
            bits = builder.add(*(builder.and_(half, words([mask] * LANES)) for half in halves))
        centred = builder.sitofp(builder.sub(bits, words([4 * 255 // 2] * LANES)), _vector(_SINGLES))
        return builder.fmul(centred, _vector(_SINGLES)([(4 * (256**2 - 1) / 12) ** -0.5] * LANES))

    return _SINGLES(types.int64, types.intp), build


@intrinsic
def same(_: Any, value: Any) -> Any:
    """The value in every lane."""
    return _LANES(types.float64), lambda context, builder, signature, arguments: _spread(builder, arguments[0])


@intrinsic
def counting(_: Any) -> Any:
    """0, 1, 2 and so on."""
    return _LANES(), lambda *_: ir.Constant(_VECTOR, [float(lane) for lane in range(LANES)])


@intrinsic
def within_0_and_1(_: Any, values: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (result,) = arguments
        for inside, limit in ((">", result.type([0.0] * LANES)), ("<", result.type([1.0] * LANES))):
            result = builder.select(builder.fcmp_ordered(inside, result, limit), result, limit)
        return result

    return values(values), build


@intrinsic
def total(_: Any, values: Any) -> Any:
    """The sum of the lanes."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (sums,), count = arguments, LANES
        while count := count // 2:
            halves = (_picked(builder, sums, sums, [*range(first, first + count)]) for first in (0, count))
            sums = builder.fadd(*halves, flags=["contract"])
        return builder.extract_element(sums, _INDEX(0))

    return values.dtype(values), build


@intrinsic
def shifted(_: Any, values: Any, count: Any, filling: Any) -> Any:
    """Moved `count` lanes along, which had best be a constant. The first lanes take the last of `filling`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        moved, by, filled = arguments
        result = moved
        for lanes in range(1, LANES):
            candidate = _picked(builder, filled, moved, [*range(LANES - lanes, 2 * LANES - lanes)])
            result = builder.select(builder.icmp_signed("==", by, by.type(lanes)), candidate, result)
        return result

    return values(values, types.intp, values), build


@intrinsic
def final(_: Any, values: Any) -> Any:
    """The last lane's value, in every lane."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _picked(builder, arguments[0], arguments[0], [LANES - 1] * LANES)

    return values(values), build


@intrinsic
def transpose(_: Any, source: Any, start: Any, stride: Any, target: Any, first: Any, step: Any) -> Any:
    """Reads a square whose rows are `stride` apart, and writes its columns `step` apart."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def rows(kind: Any, memory: Any, offset: Any, apart: Any) -> list[Any]:
            offsets = (builder.add(offset, builder.mul(apart, apart.type(row))) for row in range(LANES))
            return [_address(context, builder, kind, memory, offset) for offset in offsets]

        # Reading pairs leaves only shuffles within 128 bits, which are the cheap ones.
        pairs = [builder.bitcast(row, _PAIR.as_pointer()) for row in rows(source, *arguments[:3])]
        square = []
        for index in range(LANES // 2):
            read = [builder.load(builder.gep(row, [_INDEX(index)]), align=8) for row in pairs]
            even, odd = _strung(builder, read[::2]), _strung(builder, read[1::2])
            for side in (0, 1):
                lanes = [lane + side + row for lane in range(0, LANES, 2) for row in (0, LANES)]
                square.append(_picked(builder, even, odd, lanes))
        for column, address in zip(square, rows(target, *arguments[3:]), strict=True):
            builder.store(column, address, align=8)

    return types.none(source, types.intp, types.intp, target, types.intp, types.intp), build


def _address(context: Any, builder: Any, kind: Any, memory: Any, offset: Any) -> Any:
    data = context.make_array(kind)(context, builder, memory).data if isinstance(kind, types.Array) else memory
    return builder.bitcast(builder.gep(data, [offset]), _vector(kind).as_pointer())


def _vector(kind: Any) -> Any:
    """For `Lanes`, or for those of an array or a `scratch`."""
    return _VECTOR if kind.dtype == types.float64 else ir.VectorType(ir.FloatType(), LANES)


def _converted(context: Any, builder: Any, value: Any, kind: Any, wanted: Any) -> Any:
    """A number or `Lanes` as lanes of the precision of `wanted`."""
    if not isinstance(kind, _LanesType):
        return _spread(builder, context.cast(builder, value, kind, wanted.dtype))
    if kind.dtype == wanted.dtype:
        return value
    return (builder.fpext if wanted.dtype == types.float64 else builder.fptrunc)(value, _vector(wanted))


def _picked(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_INDEX, len(lanes)), lanes))


def _strung(builder: Any, vectors: list[Any]) -> Any:
    """End to end."""
    while len(vectors) > 1:
        lanes = [*range(2 * vectors[0].type.count)]
        vectors = [_picked(builder, *two, lanes) for two in zip(vectors[::2], vectors[1::2], strict=True)]
    return vectors[0]


def _spread(builder: Any, value: Any) -> Any:
    alone = builder.insert_element(ir.Constant(ir.VectorType(value.type, LANES), ir.Undefined), value, _INDEX(0))
    return _picked(builder, alone, alone, [0] * LANES)


def _define(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    @type_callable(operation)
    def result_type(_: Any) -> Any:
        return lambda *operands: next((kind for kind in (_LANES, _SINGLES) if kind in operands), None)

    @lower_builtin(operation, _LanesType, _LanesType)
    @lower_builtin(operation, _LanesType, types.Number)
    @lower_builtin(operation, types.Number, _LanesType)
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = (
            _converted(context, builder, value, kind, signature.return_type)
            for value, kind in zip(arguments, signature.args, strict=True)
        )
        # Fused but not reordered: kernels write their sums so that the feedback comes last.
        return getattr(builder, instruction)(*operands, flags=["contract"])


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define(getattr(operator, _name), _instruction)
    _define(getattr(operator, f"i{_name}"), _instruction)
