"""Every error that the API gives is `{"detail": "a sentence"}`."""

import logging
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from ninefold.puzzle import PuzzleError
from ninefold.store.errors import UnavailableError

_log = logging.getLogger("uvicorn.error")


class Problem(BaseModel):
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem}, 503: {"model": Problem}}
"""For the OpenAPI description."""


def answer_problems(app: FastAPI) -> None:
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(PuzzleError)(_not_a_puzzle)
    app.exception_handler(UnavailableError)(_unavailable)


async def _invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
    """Names the field and the cause, but not the input, which may be a secret."""
    first = error.errors()[0]
    source, *path = first["loc"]
    field = source if first["type"] == "json_invalid" else ".".join(map(str, path)) or source
    return _problem(422, f"{field}: {first['msg'].removeprefix('Value error, ')}.")


async def _not_a_puzzle(_request: Request, error: PuzzleError) -> JSONResponse:
    return _problem(422, str(error))


async def _unavailable(_request: Request, error: UnavailableError) -> JSONResponse:
    _log.warning("%s", error)
    return _problem(503, "The database is not available. Try again later.", {"Retry-After": "5"})


def _problem(status: int, detail: str, headers: dict[str, str] | None = None) -> JSONResponse:
    # JSON input can hold half of a surrogate pair, which UTF-8 cannot.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)
