"""check, and what stops a render."""

import json
from pathlib import Path

from running import as_json, refused, run, write_deck

CARD = {"name": "Ambush", "text": "Strike first."}


def test_check_is_renders_preflight_and_writes_nothing():
    write_deck({"name": "A", "text": "🪙"}, {"name": "B", "txt": "Go."}, layuot="fate")
    assert refused("printkit check") == refused("printkit render")
    result = json.loads(run("printkit check --json", code=1).stdout)
    assert not result["ok"] and all(problem["cure"] for problem in result["problems"])
    places = {(one["file"], one["line"], one["card"]) for one in result["problems"]}
    assert places == {("cards.yaml", 5, None), ("cards.yaml", 7, "A"), ("cards.yaml", 10, "B")}
    write_deck(CARD)
    assert as_json("printkit check --base-url https://a.org") == {"ok": True, "problems": []}
    assert not Path("out").exists()
