"""The guide's examples."""

import asyncio
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from ninefold.coach.lessons.book import book
from ninefold.server.assets import TYPES, Asset, release
from ninefold.server.sending import FOREVER, send
from ninefold.words import Language

router = APIRouter()


@router.get("/static/{version}/lessons/{language}.json", include_in_schema=False)
async def lessons(version: str, language: Language, request: Request) -> Response:
    """Among the page's files, so that the browser keeps it for offline reading."""
    if version != release().version:
        raise HTTPException(404, "There are no lessons in this version.")
    asset = await asyncio.to_thread(_lessons, language)
    return send(asset, request, {"Cache-Control": FOREVER})


@cache
def _lessons(language: Language) -> Asset:
    return Asset(book(language), TYPES[".json"])
