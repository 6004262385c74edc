"""Sixteen single-precision numbers that kernels compute as one, in the room that eight `Lanes` take.

These functions work only inside kernels, and check no bounds.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 16

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_INDEX = ir.IntType(32)


class _SinglesType(types.Type):
    pass


_SINGLES = _SinglesType("Singles")


@register_model(_SinglesType)
class _SinglesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


@intrinsic
def read(_: Any, source: Any, start: Any) -> Any:
    """`source[start : start + WIDTH]`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_place(context, builder, source, arguments[0], arguments[1], _VECTOR), align=4)

    return _SINGLES(source, types.intp), build


@intrinsic
def write_four(_: Any, target: Any, start: Any, values: Any) -> Any:
    """`target[start : start + 4] = values[:4]`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        four = _shuffled(builder, arguments[2], arguments[2], range(4))
        builder.store(four, _place(context, builder, target, arguments[0], arguments[1], four.type), align=4)

    return types.none(target, types.intp, _SINGLES), build


@intrinsic
def within(_: Any, values: Any, low: Any, high: Any) -> Any:
    """Each raised to `low` or lowered to `high`, if it lies outside them."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = arguments[0]
        for beyond, number in zip("<>", arguments[1:], strict=True):
            limit = _operand(context, builder, number, types.float64)
            result = builder.select(builder.fcmp_ordered(beyond, result, limit), limit, result)
        return result

    return _SINGLES(_SINGLES, types.float64, types.float64), build


@intrinsic(prefer_literal=True)
def advanced(_: Any, values: Any, following: Any, count: Any) -> Any:
    """Without the first `count` of the values, and with the first `count` of `following` after them."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _shuffled(builder, arguments[0], arguments[1], [count.literal_value + k for k in range(WIDTH)])

    return _SINGLES(_SINGLES, _SINGLES, count), build


def _place(context: Any, builder: Any, kind: Any, array: Any, offset: Any, vector: Any) -> Any:
    first = builder.gep(context.make_array(kind)(context, builder, array).data, [offset])
    return builder.bitcast(first, vector.as_pointer())


def _shuffled(builder: Any, first: Any, second: Any, places: Sequence[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_INDEX, len(places)), list(places)))


def _operand(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if kind == _SINGLES:
        return value
    single = context.cast(builder, value, kind, types.float32)
    alone = builder.insert_element(ir.Constant(_VECTOR, ir.Undefined), single, _INDEX(0))
    return _shuffled(builder, alone, alone, [0] * WIDTH)


def _overload(operation: Callable[[Any, Any], Any], instruction: str) -> None:
    type_callable(operation)(lambda _: lambda left, right: _SINGLES if _SINGLES in (left, right) else None)

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = (_operand(context, builder, *given) for given in zip(arguments, signature.args, strict=True))
        return getattr(builder, instruction)(*operands, flags=["contract"])

    for kinds in ((_SinglesType, _SinglesType), (_SinglesType, types.Number), (types.Number, _SinglesType)):
        lower_builtin(operation, *kinds)(build)


_overload(operator.add, "fadd")
_overload(operator.sub, "fsub")
_overload(operator.mul, "fmul")
_overload(operator.truediv, "fdiv")
