"""Sending one of the page's files: compressed, and not at all if the browser has it."""

from fastapi import Request, Response

from ninefold.server.assets import Asset

FOREVER = "public, max-age=31536000, immutable"


def send(asset: Asset, request: Request, headers: dict[str, str], status: int = 200) -> Response:
    headers = headers | {"Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
    if headers["Cache-Control"] != FOREVER:
        headers["ETag"] = asset.tag
        if status == 200 and request.headers.get("If-None-Match") == asset.tag:
            return Response(status_code=304, headers=headers)
    if asset.type == "image/png" or "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset.body, status, headers, asset.type)
    return Response(asset.gzipped, status, headers | {"Content-Encoding": "gzip"}, asset.type)
