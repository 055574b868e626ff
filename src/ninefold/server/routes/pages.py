"""The page, at every screen's address, and its files."""

from fastapi import APIRouter, HTTPException, Request, Response

from ninefold.server.assets import Asset, release

router = APIRouter(include_in_schema=False)

FOREVER = "public, max-age=31536000, immutable"
PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}


@router.api_route("/static/{version}/{name:path}", methods=["GET", "HEAD"])
async def static_file(version: str, name: str, request: Request) -> Response:
    if version != release().version or name not in release().files:
        raise HTTPException(404, "There is no such file in this version.")
    headers = PAGE_HEADERS if name == "index.html" else {"Cache-Control": FOREVER}
    return send(release().files[name], request, headers)


async def page(request: Request) -> Response:
    address = request.url.path.removeprefix("/")
    if address in release().top:
        return send(release().top[address], request, PAGE_HEADERS)
    known = address.partition("/")[0] in {"", *release().screens}
    return send(release().files["index.html"], request, PAGE_HEADERS, 200 if known else 404)


# No catch-all, which would hide the API's own 404 and 405.
for _address in ["/", "/{name}", *(f"/{screen}/{{rest:path}}" for screen in release().screens)]:
    router.add_api_route(_address, page, methods=["GET", "HEAD"])


def send(asset: Asset, request: Request, headers: dict[str, str], status: int = 200) -> Response:
    headers = headers | {"Vary": "Accept-Encoding", "X-Content-Type-Options": "nosniff"}
    if headers["Cache-Control"] != FOREVER:
        headers["ETag"] = asset.tag
        if status == 200 and request.headers.get("If-None-Match") == asset.tag:
            return Response(status_code=304, headers=headers)
    if asset.type == "image/png" or "gzip" not in request.headers.get("Accept-Encoding", ""):
        return Response(asset.body, status, headers, asset.type)
    return Response(asset.gzipped, status, headers | {"Content-Encoding": "gzip"}, asset.type)
