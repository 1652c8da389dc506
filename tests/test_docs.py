"""The manual's commands work, and print what it says."""

import re

import pytest
from examples import PAGES, replay, run

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_examples(page):
    assert replay(page) == page.read_text(encoding="utf-8"), "run `make docs`"


def test_the_commands_in_the_readmes_table():
    commands = re.findall(r"^\| .*? \| `(.*?)` \|", PAGES[0].read_text(encoding="utf-8"), re.M)
    assert len(commands) == 8
    for number, line in enumerate(commands):
        assert line == "roll game" or run(
            line + f" --out out{number}" * line.startswith("printkit")
        )


@each_page
def test_links_and_pictures_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https://)([^)]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = target.partition("#")
        assert (page.parent / path).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", (page.parent / path).read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
