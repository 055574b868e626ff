"""Operations on `Bits` and `Lanes`. LLVM picks the best instructions that the processor has."""

# Numba's extension interface has no annotations.
# mypy: allow-untyped-calls

import operator
from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeAlias, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel import models
from numba.core.datamodel.registry import register_default
from numba.core.imputils import RefType, iternext_impl, lower_builtin, lower_cast
from numba.core.types.common import SimpleIteratorType
from numba.core.typing.templates import Signature, signature

from ninefold.search.native.compiler import declare, primitive
from ninefold.search.native.layouts import BITS, LANES, U16, Bits, Lanes, Wide
from ninefold.search.native.memory import I64

CellMasks: TypeAlias = Annotated[list[U16], 96]
"""A mask for each cell, and zeros up to a whole number of vectors."""

_I16, _I32, _TRUE = ir.IntType(16), ir.IntType(32), ir.IntType(1)(1)


def _repeated(builder: ir.IRBuilder, value: ir.Value, times: int) -> ir.Value:
    blank = ir.VectorType(_I16, times)(None)
    first = builder.insert_element(blank, builder.trunc(value, _I16), _I32(0))
    return builder.shuffle_vector(first, blank, ir.VectorType(_I32, times)(None))


def _widened(context: Any, builder: ir.IRBuilder, kind: Any, wide: Wide, value: Any) -> Any:
    value = context.cast(builder, value, kind, types.int64)
    return _repeated(builder, value, 16) if wide == LANES else builder.sext(value, BITS.machine)


def _is_any(context: Any, builder: ir.IRBuilder, sig: Signature, args: list[Any]) -> Any:
    return builder.icmp_unsigned("!=", args[0], BITS.machine(0))


def _declare_operators(instruction: str, *functions: Callable[..., Any]) -> None:
    def typer(*kinds: types.Type) -> Any:
        wide = next(kind for kind in kinds if isinstance(kind, Wide))
        return signature(wide, *[wide] * len(kinds))

    def lowering(context: Any, builder: ir.IRBuilder, sig: Signature, args: list[Any]) -> Any:
        return getattr(builder, instruction)(*args)

    for function in functions:
        declare(function, Wide, typer, lowering)


lower_cast(types.Integer, Wide)(_widened)
declare(bool, Wide, lambda _: signature(types.boolean, BITS), _is_any)
_declare_operators("and_", operator.and_, operator.iand)
_declare_operators("or_", operator.or_, operator.ior)
_declare_operators("xor", operator.xor)
_declare_operators("sub", operator.sub)
_declare_operators("not_", operator.invert)


@primitive
def only(builder: ir.IRBuilder, member: int) -> Bits:
    """The set with this one member."""
    return cast("Bits", builder.shl(BITS.machine(1), builder.zext(member, BITS.machine)))


@primitive
def count(builder: ir.IRBuilder, bits: Bits) -> int:
    return cast("int", builder.trunc(builder.ctpop(bits), I64))


@primitive
def lowest(builder: ir.IRBuilder, bits: Bits) -> int:
    """The first member of a set that is not empty."""
    return cast("int", builder.trunc(builder.cttz(bits, _TRUE), I64))


@primitive
def holders(builder: ir.IRBuilder, masks: CellMasks, digits: int) -> Bits:
    """The cells whose masks have any of these digits."""
    vector = ir.VectorType(_I16, 96)
    loaded = builder.load(builder.bitcast(masks, vector.as_pointer()), align=1)
    held = builder.and_(loaded, _repeated(builder, digits, 96))
    flags = builder.bitcast(builder.icmp_unsigned("!=", held, vector(None)), ir.IntType(96))
    return cast("Bits", builder.zext(flags, BITS.machine))


@primitive
def where_empty(builder: ir.IRBuilder, lanes: Lanes) -> Lanes:
    """All ones in the lanes that are zero, and zero in the others."""
    empty = builder.icmp_unsigned("==", lanes, LANES.machine(None))
    return cast("Lanes", builder.sext(empty, LANES.machine))


@primitive
def union(builder: ir.IRBuilder, lanes: Lanes) -> int:
    """The bits that are set in any lane."""
    shape = ir.FunctionType(_I16, [LANES.machine])
    reduce = cgutils.get_or_insert_function(builder.module, shape, "llvm.vector.reduce.or.v16i16")
    return cast("int", builder.zext(builder.call(reduce, [lanes]), I64))


class _Members(SimpleIteratorType):
    """The address of the members still to come."""


def members(bits: Bits) -> Iterator[int]:
    """The members of a set, or the places of an integer's ones, from the lowest."""
    return (place for place in range(bits.bit_length()) if bits >> place & 1)


def _next_member(context: Any, builder: ir.IRBuilder, sig: Any, args: Any, result: Any) -> None:
    bits = builder.load(args[0])
    result.set_valid(_is_any(context, builder, sig, [bits]))
    result.yield_(builder.trunc(builder.cttz(bits, _TRUE), I64))
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), args[0])


register_default(_Members)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, BITS.machine.as_pointer())
)
lower_builtin("iternext", _Members)(iternext_impl(RefType.UNTRACKED)(_next_member))
declare(
    members,
    types.Type,
    lambda _: signature(_Members("Members", types.int64), BITS),
    lambda context, builder, sig, args: cgutils.alloca_once_value(builder, args[0]),
)
