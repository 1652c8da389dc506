"""An output folder and a kit that the release wrote are still ours."""

import json
from pathlib import Path

import pytest
import readers
from running import refused, run, snapshot, write

from released import stored
from released.cases import copy_input, reprinted
from released.test_vectors import VECTORS, differences


@pytest.fixture(autouse=True)
def released_folder(folder):
    copy_input()
    stored.restore()


def edit(name, old, new):
    write(name, Path(name).read_text("utf-8").replace(old, new))


def test_a_render_replaces_the_releases_file_and_leaves_its_kit():
    before = snapshot("out/kit")
    edit("club.yaml", "Hide.", "Lurk.")
    run("printkit render --cards club.yaml --qr none")
    assert "Lurk." in readers.all_text("out/club.pdf")
    assert snapshot("out/kit") == before


def test_a_rebuild_replaces_the_kit_and_sweeps_only_what_the_release_wrote():
    write("out/kit/notes.txt", "mine")
    rendered = Path("out/club.pdf").read_bytes()
    edit("club.yaml", "  club:", "  guild:")
    edit("event.yaml", "deck: club", "deck: guild")
    assert Path("out/kit/club-boxes.pdf").exists()
    run("printkit kit event.yaml")
    assert "Winter Clash" in readers.all_text("out/kit/cover.pdf")
    assert Path("out/kit/guild.pdf").exists()
    assert not [*Path("out/kit").glob("club*.pdf")]
    assert Path("out/kit/notes.txt").read_text() == "mine"
    assert Path("out/club.pdf").read_bytes() == rendered


def test_a_file_edited_since_is_the_users():
    write("out/kit/cover.pdf", "mine")
    before = snapshot()
    refused("printkit kit event.yaml", "cover.pdf")
    assert before.items() <= snapshot().items()


def test_a_reprint_takes_on_the_options_in_the_releases_manifest():
    today = json.loads(json.dumps(reprinted()))
    assert not list(differences(VECTORS["folders"]["reprint"], today))
    assert "Spring Cup" in readers.all_text("out/reprint/club-table-2.pdf")


def test_a_rounds_slips_take_them_on_too():
    run("printkit kit event.yaml --round 2")
    assert "Spring Cup" in readers.all_text("out/kit/deal-slips-round-2.pdf")
