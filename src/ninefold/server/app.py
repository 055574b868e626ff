"""The FastAPI application."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from ninefold.server import limits, routes
from ninefold.server.gate import Gate
from ninefold.server.problems import PROBLEMS, answer_problems
from ninefold.server.site import Site

_BUSIEST = ("games", "rankings")


def create_app(site: Site, rate_limit: int = limits.REQUESTS_A_MINUTE) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        site.solvers.close()
        site.database.close()

    app = FastAPI(
        title="Ninefold",
        version=version("ninefold"),
        # FastAPI's documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses=PROBLEMS,
    )
    app.state.site = site
    # FastAPI's own `max_body_size` would add this three times over. A route can still raise it.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.BODY_BYTES)
    app.add_middleware(Gate, limit=limits.RateLimit(rate_limit))
    answer_problems(app)
    _add_routes(app)
    return app


def _add_routes(app: FastAPI) -> None:
    """Routes are tried in turn: first the busiest, and last the pages, which take what is left."""
    routers: dict[str, APIRouter] = {
        module.name: import_module(f"{routes.__name__}.{module.name}").router
        for module in pkgutil.iter_modules(routes.__path__)
    }
    for name in _BUSIEST:
        # Not `include_router`, which has each request matched twice.
        app.router.routes += routers.pop(name).routes
    for name in sorted(routers, key=lambda name: name == "pages"):
        app.include_router(routers[name])
