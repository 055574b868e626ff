"""One module a family. A technique is a function that yields every step of its kind.

It yields the simplest first, reads only the position, and never yields a step that changes nothing.
"""
