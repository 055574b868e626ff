"""Makes a kernel callable, compiling it first if this machine has not done so before."""

import ctypes
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, Literal, NamedTuple

from ninefold.search.builds import ENTRY, Build, build_name, read_build, write_build

_Advance = ctypes.CFUNCTYPE(
    ctypes.c_int64, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_int64
)
_compiling = threading.Lock()


class Kernel(NamedTuple):
    """See `native.protocol`. `advance` releases the GIL, and uses no memory but its arguments."""

    new_state: Callable[[], object]
    advance: Callable[[object, bytes, object, int], int]
    engine: object
    """Owns the memory that holds the code."""


@cache
def kernel_named(kernel: Literal["classic", "killer", "forecast"]) -> Kernel:
    from llvmlite import __version__
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target, cpu, features = llvm.Target.from_default_triple(), llvm.get_host_cpu_name(), ""
    with suppress(RuntimeError):  # On some systems LLVM cannot list them.
        features = llvm.get_host_cpu_features().flatten()
    machine = target.create_target_machine(cpu, features, opt=3, jit=True)

    name = build_name(kernel, f"{__version__} {target.triple} {cpu} {features}")
    build = read_build(name) or _compile(kernel, name, machine)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(build.code))
    engine.finalize_object()
    advance = _Advance(engine.get_function_address(ENTRY))
    return Kernel(ctypes.c_char * build.state_size, advance, engine)


def _compile(kernel: str, name: str, machine: Any) -> Build:
    with _compiling:
        # Another thread may have compiled it while this one waited.
        if stored := read_build(name):
            return stored
        from ninefold.search.native.compiler import build

        fresh = build(import_module(f"ninefold.search.{kernel}.search").advance, machine)
        write_build(name, fresh)
        return fresh
