"""A picture, printed on a card."""

import readers
from running import run, write_deck


def front_with(art, layout="plain", **card):
    write_deck({"name": "Art", "text": "Go.", "art": art, **card}, layout=layout)
    assert "warning" not in run("printkit render").stderr
    return next(readers.card_images("out/club.pdf", 150))
