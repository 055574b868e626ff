"""Reading and writing structs, rows and constant tables from compiled code."""

# Numba's extension interface has no annotations.
# mypy: allow-untyped-calls

import operator
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.imputils import (
    lower_constant,
    lower_getattr_generic,
    lower_setattr_generic,
)
from numba.core.typing.templates import AttributeTemplate, Signature, infer_getattr, signature
from numba.core.typing.typeof import typeof_impl

from ninefold.search.builds import checks_bounds
from ninefold.search.native.compiler import declare
from ninefold.search.native.layouts import Layout, Row, Scalar, View, Wide, kind_in, layout_of

I64 = ir.IntType(64)


def _stored_as(layout: Scalar) -> ir.Type:
    return layout.kind.machine if isinstance(layout.kind, Wide) else ir.IntType(8 * layout.size)


def _read(builder: ir.IRBuilder, address: ir.Value, layout: Layout) -> ir.Value:
    if not isinstance(layout, Scalar):
        return address
    value = builder.load(builder.bitcast(address, _stored_as(layout).as_pointer()), align=1)
    return builder.zext(value, I64) if layout.size < 8 else value


def _write(builder: ir.IRBuilder, address: ir.Value, layout: Layout, value: ir.Value) -> None:
    if not isinstance(layout, Scalar):
        cgutils.raw_memcpy(builder, address, value, I64(layout.size), 1)
        return
    stored = _stored_as(layout)
    value = builder.trunc(value, stored) if layout.size < 8 else value
    builder.store(value, builder.bitcast(address, stored.as_pointer()), align=1)


def _field(builder: ir.IRBuilder, view: Any, struct: ir.Value, name: str) -> tuple[Any, Layout]:
    offset, layout = view.layout.field(name)
    return builder.gep(struct, [I64(offset)], inbounds=True), layout


def _item(builder: ir.IRBuilder, view: Any, args: list[Any]) -> tuple[Any, Layout]:
    row, index, item = args[0], args[1], view.layout.item
    offset = builder.mul(index, I64(item.size), flags=["nsw"])
    if checks_bounds():
        with builder.if_then(builder.icmp_unsigned(">=", offset, I64(view.layout.size))):
            trap = ir.FunctionType(ir.VoidType(), [])
            builder.call(cgutils.get_or_insert_function(builder.module, trap, "llvm.trap"), [])
    return builder.gep(row, [offset], inbounds=True), item


@infer_getattr
class _Fields(AttributeTemplate):
    key = View

    def resolve(self, view: Any, name: str) -> types.Type:
        return kind_in(view.layout.field(name)[1])


def _get_field(context: Any, builder: ir.IRBuilder, view: View, struct: Any, name: str) -> Any:
    return _read(builder, *_field(builder, view, struct, name))


def _set_field(context: Any, builder: ir.IRBuilder, sig: Signature, args: Any, name: str) -> None:
    _write(builder, *_field(builder, sig.args[0], args[0], name), args[1])


def _get_item(context: Any, builder: ir.IRBuilder, sig: Signature, args: list[Any]) -> Any:
    return _read(builder, *_item(builder, sig.args[0], args))


def _set_item(context: Any, builder: ir.IRBuilder, sig: Signature, args: list[Any]) -> None:
    _write(builder, *_item(builder, sig.args[0], args), args[2])


lower_getattr_generic(View)(_get_field)
lower_setattr_generic(View)(_set_field)
declare(
    operator.getitem,
    View,
    lambda row, _: signature(kind_in(row.layout.item), row, types.int64),
    _get_item,
)
declare(
    operator.setitem,
    View,
    lambda row, *_: signature(types.none, row, types.int64, kind_in(row.layout.item)),
    _set_item,
)


@dataclass(frozen=True)
class _Table:
    layout: Row
    data: bytes


def table(hint: Any, values: Iterable[int]) -> Sequence[int]:
    """A constant row of values of the type `hint`, for compiled code only."""
    item = layout_of(hint)
    data = b"".join(value.to_bytes(item.size, sys.byteorder) for value in values)
    return cast("Sequence[int]", _Table(Row(len(data), item), data))


def _table_address(context: Any, builder: ir.IRBuilder, view: View, constant: _Table) -> Any:
    return builder.bitcast(context.insert_const_bytes(builder.module, constant.data), View.machine)


typeof_impl.register(_Table)(lambda constant, _: View(constant.layout))
lower_constant(View)(_table_address)
