"""Nobody but the user's own page gets in, and that only inside its folder."""

import gzip
import re
import subprocess
import time
from pathlib import Path

import pytest
from running import ROOT, refused, snapshot, write, write_deck
from studios import COMMAND

from printkit import api, limits

NEW_DECK = {"title": "Loot"}


def outcome(studio, kind, options):
    job = f"job/{studio.ask(f'start/{kind}', options)}"
    while (status := studio.ask(job))["state"] == "running":
        time.sleep(0.02)
    return status


@pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="reads Linux's table of sockets")
def test_it_listens_on_the_loopback_address_only(studio):
    tables = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
    assert re.findall(rf" (\w+):{studio.port:04X} 0+:0000 0A", tables) == ["0100007F"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(studio, headers):
    assert studio.send("", **headers).status == 403
    assert studio.send("add_deck", NEW_DECK, **headers).status == 403
    assert not snapshot(".")


def test_the_token_is_needed(studio):
    for root in ("/", "/wrong/", studio.root[:-2] + "/", "/%C3%A9/"):
        assert studio.send(root).status == studio.send(f"{root}add_deck", NEW_DECK).status == 403
    assert not snapshot(".")
    own = {"Origin": f"http://127.0.0.1:{studio.port}"}
    assert studio.send("add_deck", NEW_DECK, **own).status == 200


def test_it_serves_its_own_files_only_and_under_a_policy(studio):
    write("art/mine.svg", "<svg/>")
    for path in (
        "art/mine.svg",
        "studio/_routes.py",
        "icons/../../../cards.yaml",
        "%2e%2e/LICENSE",
    ):
        assert studio.send(path).status == 404
    policy = studio.send("").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and not re.search(r"unsafe|\*|http", policy)


def test_a_cards_file_cannot_reach_outside(studio, tmp_path):
    outside = write(tmp_path / "secret.csv", "name,text\nHidden,Words.\n")
    Path("link.csv").symlink_to(outside)
    for name in (outside, "link.csv"):
        write("cards.yaml", f"decks:\n  club: {{title: Club, cards: {name}}}\n")
        answers = [
            studio.ask("overview"),
            studio.ask("columns", {"file": str(name)}),
            outcome(studio, "render", {}),
        ]
        for answer in answers:
            assert "Hidden" not in str(answer) and answer["problems"][0]["level"] == "error"


def test_nothing_is_written_outside(studio, tmp_path):
    write_deck({"name": "Rally", "text": "Go."})
    assert studio.send("start/render", {"out": str(tmp_path)}).status != 200
    assert studio.ask("add_file/table?name=../../up.csv", b"a,b\n")["id"] == "up.csv"
    for name in ("out", "art"):
        Path(name).symlink_to(tmp_path)
    assert studio.send("start/render", {}).status == 422
    assert studio.send("add_file/art?name=a.svg", b"<svg/>").status == 422
    assert not snapshot(tmp_path)


@pytest.mark.parametrize(
    ("name", "data"),
    [("bad.png", b"\x89PNG\r\n\x1a\nno more"), ("huge.svg", b" " * (limits.FILE_BYTES + 1))],
    ids=["bad", "oversized"],
)
def test_an_upload_gets_the_commands_own_message(studio, name, data):
    (problem,) = studio.ask(f"add_file/art?name={name}", data)["problems"]
    assert not snapshot(".")
    write_deck({"name": "Rally", "text": "Go.", "art": write(name, data).name})
    assert problem["message"] in " ".join(refused("printkit check").split())


def test_the_page_is_told_the_largest_upload(studio):
    assert studio.ask("overview")["largest_upload"] == api.LARGEST_UPLOAD


def test_an_upload_never_replaces_a_file(studio):
    write("round.csv", "a,b\n")
    assert studio.ask("add_file/table?name=Round.csv", b"c,d\n")["id"] == "Round-2.csv"
    assert Path("round.csv").read_text() == "a,b\n"


def test_a_port_in_use_is_explained(studio):
    line = [*COMMAND, "studio", "--no-open", "--port", str(studio.port)]
    done = subprocess.run(line, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and f"Port {studio.port} cannot be used" in done.stderr


def test_its_scripts_are_small_and_all_its_own(studio, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(studio.url)
    page.wait_for_selector(".sheets img")
    assert all(url.startswith((studio.url, "data:")) for url in asked)
    scripts = [
        ROOT / "printkit" / url.removeprefix(studio.url) for url in asked if ".js" in url[-3:]
    ]
    assert len(scripts) > 10
    assert sum(len(gzip.compress(path.read_bytes())) for path in scripts) <= 40_000
