"""Seeds."""

import re

from running import as_json, run


def test_the_seed_shown_repeats_the_result():
    first = run("roll turn --draw --turns 20").stdout
    seed = re.search(r"Seed (\d+)", first)[1]
    assert run(f"roll turn --draw --turns 20 --seed {seed}").stdout == first


def test_seeded_results_never_change():
    assert as_json("roll 5d6 --seed 7")["rolls"][0]["dice"] == [1, 1, 3, 3, 4]
    assert as_json("roll turn --die 6 --draw --seed 7")["turns"][0]["card"] == "death"
    assert as_json("roll fate --method 1 --reveal --seed 7")["players"][1]["hand"] == [
        "counter-attack-psychic-blast"
    ]
