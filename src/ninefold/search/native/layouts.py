"""How annotations map to bytes in memory and to Numba's types.

A struct is a plain class of annotated fields, and `Annotated[list[U8], 9]` is a row of nine bytes.
"""

# Numba's extension interface has no annotations.
# mypy: allow-untyped-calls

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Annotated, Any, TypeAlias, get_args, get_origin, get_type_hints

from llvmlite import ir
from numba.core import types
from numba.core.datamodel import models
from numba.core.datamodel.registry import register_default
from numba.core.typeconv.castgraph import Conversion


class Wide(types.Type):
    """A value wider than an integer. An integer turns into one wherever one is expected."""

    def __init__(self, name: str, machine: ir.Type) -> None:
        super().__init__(name)
        self.machine = machine

    def can_convert_from(self, typingctx: Any, other: types.Type) -> Conversion | None:
        return Conversion.safe if isinstance(other, types.Integer) else None


@dataclass(frozen=True)
class Scalar:
    """`size` bytes that are read as a `kind`. Only a full 8-byte integer can be negative."""

    size: int
    kind: types.Type = types.int64


@dataclass(frozen=True)
class Row:
    size: int
    item: "Layout"


@dataclass(frozen=True)
class Struct:
    size: int
    fields: tuple[tuple[str, int, "Layout"], ...]
    """The name, offset and layout of each."""

    def field(self, name: str) -> tuple[int, "Layout"]:
        return next((offset, layout) for field, offset, layout in self.fields if field == name)


Layout: TypeAlias = Scalar | Row | Struct


class View(types.Type):
    """The address of a row or struct."""

    machine = ir.IntType(8).as_pointer()

    def __init__(self, layout: Row | Struct) -> None:
        super().__init__(f"{type(layout).__name__}{layout.size}")
        self.layout = layout

    @property
    def key(self) -> Row | Struct:
        return self.layout


for _kind in (Wide, View):
    register_default(_kind)(
        lambda manager, kind: models.PrimitiveModel(manager, kind, kind.machine)
    )

BITS = Wide("Bits", ir.IntType(128))
LANES = Wide("Lanes", ir.VectorType(ir.IntType(16), 16))

U8: TypeAlias = Annotated[int, Scalar(1)]
U16: TypeAlias = Annotated[int, Scalar(2)]
U32: TypeAlias = Annotated[int, Scalar(4)]
Bits: TypeAlias = Annotated[int, Scalar(16, BITS)]
"""A set of numbers below 128."""
Lanes: TypeAlias = Annotated[int, Scalar(32, LANES)]
"""Sixteen 16-bit masks, which every operator works on at once. An integer fills all sixteen."""


@cache
def layout_of(hint: Any) -> Layout:
    if hint is int:
        return Scalar(8)
    if get_origin(hint) is Annotated:
        base, note = get_args(hint)
        if isinstance(note, Scalar):
            return note
        item = layout_of(get_args(base)[0])
        return Row(item.size * note, item)
    hints = get_type_hints(hint, include_extras=True)
    layouts = [layout_of(field) for field in hints.values()]
    *offsets, size = accumulate((layout.size for layout in layouts), initial=0)
    return Struct(size, tuple(zip(hints, offsets, layouts, strict=True)))


def kind_in(layout: Layout) -> types.Type:
    """The type of what is read from memory with this layout."""
    return layout.kind if isinstance(layout, Scalar) else View(layout)


def kind_of(hint: Any) -> types.Type:
    """Numba's type for an annotation."""
    if hint is type(None):
        return types.none
    return types.boolean if hint is bool else kind_in(layout_of(hint))
