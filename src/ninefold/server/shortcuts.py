"""For the two busiest routes, where FastAPI's own checks would cost as much as the work."""

import gzip
from typing import Any, TypeVar

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from ninefold.server.assets.sending import accepted_encodings

Model = TypeVar("Model", bound=BaseModel)


def json_answer(data: object) -> Response:
    """Sends `data` without checking it against the route's model: mypy has done that."""
    return Response(to_json(data), media_type="application/json")


def compressed_json_answer(data: object, request: Request) -> Response:
    """The same for a bulky answer, such as a whole solving path, that a player waits for."""
    if "gzip" not in accepted_encodings(request):
        return json_answer(data)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(gzip.compress(to_json(data), 4, mtime=0), 200, headers, "application/json")


def parameters(request: Request, model: type[Model]) -> Model:
    """The path's and the query's parameters, validated in one step instead of one by one."""
    try:
        return model.model_validate({**request.query_params, **request.path_params})
    except ValidationError as error:
        faults = [{**fault, "loc": ("query", fault["loc"][0])} for fault in error.errors()]
        raise RequestValidationError(faults) from None


def documented(model: type[BaseModel]) -> dict[str, Any]:
    """OpenAPI for `parameters`. The fields with no default are those in the path."""
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    return {
        "parameters": [
            {"name": name, "schema": field}
            | ({"in": "path", "required": True} if name in schema["required"] else {"in": "query"})
            for name, field in schema["properties"].items()
        ]
    }
