"""Text as it is set on a card."""

import readers
from pictures import RED, svg, where_is
from running import run, write, write_deck


def test_an_icon_stands_in_the_line_and_is_named_where_there_are_no_pictures():
    write("art/hit.svg", svg('<rect width="100" height="100" fill="#dc1e1e"/>'))
    write_deck({"name": "Icons", "text": "Take [icon:hit] now [icon:medal]."})
    run("printkit render")
    (front,) = readers.card_images("out/club.pdf")
    assert readers.scan(front) == ["Icons\nTake (hit) now (medal)."]
    left, _, right, _ = (side * 25.4 / 300 for side in where_is(RED, front))
    card = readers.placed_cards("out/club.pdf")[0][0]
    last, following = readers.letters("out/club.pdf", 0)[8:10]
    assert (last.text, following.text) == ("e", "n")
    assert last.right < card.left + left < card.left + right < following.left


def test_text_is_kerned():
    write_deck({"name": "AVA", "text": "AHA"})
    run("printkit render")
    first, second = readers.letters("out/club.pdf", 0)[:2]
    assert (first.text, second.text) == ("A", "V")
    assert second.left < first.right - 0.03


def test_long_text_shrinks_and_keeps_every_word():
    words = [f"word{number}" for number in range(75)]
    write_deck({"name": "Long", "text": " ".join(words)})
    assert "had to shrink to 6.75 pt" in run("printkit render --base-url https://a.org").stderr
    assert " ".join(words) in readers.all_text("out/club.pdf")
