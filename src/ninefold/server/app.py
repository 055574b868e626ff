"""The FastAPI application."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version

from fastapi import FastAPI

from ninefold.server import limits, routes
from ninefold.server.gate import Gate
from ninefold.server.problems import Problem, answer_problems
from ninefold.server.site import Site

# Routes are tried in turn: first the busiest, and last the pages, which take whatever is left.
_ROUTE_ORDER = {"games": -1, "rankings": -1, "pages": 1}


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
        max_body_size=limits.BODY_BYTES,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.state.site = site
    app.add_middleware(Gate, limit=limits.RateLimit(rate_limit))
    answer_problems(app)
    names = [module.name for module in pkgutil.iter_modules(routes.__path__)]
    for name in sorted(names, key=lambda name: _ROUTE_ORDER.get(name, 0)):
        app.include_router(import_module(f"{routes.__name__}.{name}").router)
    return app
