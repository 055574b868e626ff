"""Sending one of the page's files: compressed, and not at all if the browser has it."""

import gzip
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from fastapi import Request, Response

FOREVER = "public, max-age=31536000, immutable"


@dataclass(frozen=True)
class Asset:
    body: bytes
    type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    @cached_property
    def tag(self) -> str:
        return f'W/"{sha256(self.body).hexdigest()[:16]}"'


def send(asset: Asset, request: Request, headers: dict[str, str], status: int = 200) -> Response:
    headers = headers | {"Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
    if headers["Cache-Control"] != FOREVER:
        headers["ETag"] = asset.tag
        if status == 200 and request.headers.get("If-None-Match") == asset.tag:
            return Response(status_code=304, headers=headers)
    if asset.type == "image/png" or "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset.body, status, headers, asset.type)
    return Response(asset.gzipped, status, headers | {"Content-Encoding": "gzip"}, asset.type)
