"""The page, at every screen's address, and its files."""

from fastapi import APIRouter, HTTPException, Request, Response

from ninefold.server.assets import release
from ninefold.server.sending import FOREVER, send

router = APIRouter(include_in_schema=False)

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
