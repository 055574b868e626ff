"""What the kernels are written in: typed Python that Numba compiles as tightly as C.

Numba's arrays count references and allow negative indices, and it has no sets of 81 bits and no
vectors. So the kernels keep their state in structs, and use the few operations in `bits`. Their
functions run only when compiled, and their annotations are the signatures that Numba uses.
A kernel may not allocate or raise, and Numba does not always accept `:=`.
"""
