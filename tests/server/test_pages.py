import json
import re

import pytest

from ninefold.server.assets import release


def named_files(client):
    return re.findall(r'"(/static/[^"]+\.(?:js|css))"', client.get("/").text)


def test_the_play_screen_is_compressed_and_cached_for_good(client):
    answers = [client.get(address) for address in named_files(client)]
    assert {answer.headers["content-encoding"] for answer in answers} == {"gzip"}
    assert all("immutable" in answer.headers["cache-control"] for answer in answers)


def test_the_page_names_every_file_that_it_needs_to_start(client):
    named = named_files(client)
    for address in named:
        text = client.get(address).text
        for target in re.findall(r'^(?:import.*|\}) from "(.+)";', text, re.MULTILINE):
            assert client.base_url.join(address).join(target).path in named


@pytest.mark.parametrize("path", ["/", "/statistics", "/learn/killer", "/service-worker.js"])
def test_fixed_addresses_are_checked_each_time_and_have_a_strict_policy(client, path):
    answer = client.get(path)
    assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-cache")
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    assert "unsafe" not in answer.headers["content-security-policy"]
    assert client.get(path, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304


def test_no_style_sheet_waits_for_another():
    assert [name for name, file in release().files.items() if b'@import "' in file.body] == []


def test_every_file_that_the_service_worker_keeps_is_served(client):
    listing = re.search(r"JSON\.parse\((.*)\);", client.get("/service-worker.js").text)[1]
    kept = json.loads(json.loads(listing))
    assert {"index.html", "words/el/game.json", "screens/learn/screen.js"} <= set(kept["files"])
    assert [name for name in kept["files"] if client.get(kept["base"] + name).is_error] == []


def test_a_client_without_gzip_gets_plain_files(client):
    answer = client.get(named_files(client)[1], headers={"Accept-Encoding": "identity"})
    assert answer.headers["content-type"].startswith("text/javascript")
    assert answer.content == release().files["main.js"].body
    assert "content-encoding" not in answer.headers


@pytest.mark.parametrize("name", ["other/main.js", "{}/missing.js", "{}/%2e%2e/__init__.py"])
def test_only_this_versions_files_are_served(client, name):
    assert client.get(f"/static/{name.format(release().version)}").status_code == 404
