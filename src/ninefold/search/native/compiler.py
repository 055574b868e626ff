"""Turns annotated functions into machine code."""

# Numba's extension interface has no annotations.
# mypy: allow-untyped-calls

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar, cast, get_type_hints

from llvmlite import binding as llvm
from llvmlite import ir
from numba import cfunc
from numba.core import types
from numba.core.imputils import lower_builtin
from numba.core.typing.templates import AbstractTemplate, Signature, infer_global, signature

from ninefold.search.builds import ENTRY, Build
from ninefold.search.native.layouts import kind_of, layout_of

P = ParamSpec("P")
R = TypeVar("R")
Lowering: TypeAlias = Callable[[Any, ir.IRBuilder, Signature, list[Any]], Any]
"""Emits the instructions for a call, given Numba's context, a builder, its types and arguments."""


def declare(
    function: Callable[..., Any],
    first: type[types.Type],
    typer: Callable[..., Signature | None],
    lowering: Lowering,
) -> None:
    """Teaches Numba a function or operator whose first argument is, or becomes, a `first`."""

    class Template(AbstractTemplate):
        key = function

        def generic(self, args: tuple[types.Type, ...], kws: object) -> Signature | None:
            return typer(*args) if any(isinstance(arg, first) for arg in args) else None

    infer_global(function, types.Function(Template))
    lower_builtin(function, first, types.VarArg(types.Any))(lowering)


def _annotated_signature(function: Callable[..., Any]) -> Any:
    hints = get_type_hints(function, include_extras=True)
    hints.pop("builder", None)
    return signature(kind_of(hints.pop("return")), *map(kind_of, hints.values()))


def _declare_as_annotated(function: Callable[..., Any], lowering: Lowering) -> None:
    fixed = _annotated_signature(function)
    declare(function, types.Type, lambda *_: fixed, lowering)


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """A part of a kernel. It is compiled with the kernel, for the types in its annotations."""
    _declare_as_annotated(
        function,
        lambda context, builder, sig, args: context.compile_internal(builder, function, sig, args),
    )
    return function


def primitive(emit: Callable[Concatenate[ir.IRBuilder, P], R]) -> Callable[P, R]:
    """An operation written as LLVM instructions. Callers leave out the first argument."""
    call = cast("Callable[..., R]", emit)
    _declare_as_annotated(emit, lambda context, builder, sig, args: call(builder, *args))
    return cast("Callable[P, R]", emit)


def build(advance: Callable[..., int], machine: llvm.TargetMachine) -> Build:
    """Compiles a kernel to code that needs neither Numba nor Python to run."""
    function = cfunc(_annotated_signature(advance))(advance)
    module = llvm.parse_assembly(function.inspect_llvm())
    for value in (*module.functions, *module.global_variables):
        if value.name == function.native_name:
            value.name = ENTRY
        elif not value.is_declaration:
            value.linkage = "internal"
    # With every caller in sight, LLVM sees that nothing raises and drops the calls into Python.
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    needs = [f.name for f in module.functions if f.is_declaration and "llvm." not in f.name]
    if needs:
        raise RuntimeError(f"a kernel must stand alone, but this one calls {', '.join(needs)}")
    state = get_type_hints(advance)["state"]
    return Build(layout_of(state).size, machine.emit_object(module))
