"""Today's code gives what the release gave. It may add keys, files and problems."""

import json

import pytest

from released.cases import CASES, HERE, copy_input

VECTORS = {path.stem: json.loads(path.read_bytes()) for path in (HERE / "vectors").glob("*.json")}
_NEAR = 0.01  # mm; only lengths are floats


def differences(released, today, at=""):
    if type(today) is not type(released):
        yield f"{at} was {released!r}, and is {today!r}"
    elif isinstance(released, dict):
        for key, value in released.items():
            if key in today:
                yield from differences(value, today[key], f"{at}/{key}")
            else:
                yield f"{at}/{key} is gone"
    elif at == "/problems":
        for problem in released:
            if all(any(differences(problem, other)) for other in today):
                yield f"{problem} is not among {today}"
    elif isinstance(released, list) and len(today) == len(released):
        for index, pair in enumerate(zip(released, today, strict=True)):
            yield from differences(*pair, f"{at}/{index}")
    elif abs(today - released) > _NEAR if isinstance(released, float) else today != released:
        yield f"{at} was {released!r}, and is {today!r}"


@pytest.mark.parametrize(
    ("topic", "name"), [(topic, name) for topic in sorted(VECTORS) for name in VECTORS[topic]]
)
def test_as_released(topic, name):
    copy_input()
    today = json.loads(json.dumps(CASES[topic][name]()))
    found = list(differences(VECTORS[topic][name], today))
    assert not found, "Mend the code, never the vector:\n" + "\n".join(found[:10])


def test_every_case_has_its_vector():
    assert {topic: [*cases] for topic, cases in CASES.items()} == {
        topic: [*vectors] for topic, vectors in VECTORS.items()
    }


@pytest.mark.parametrize(
    ("change", "allowed"),
    [
        ({"new": 1}, True),
        ({"hands": [{"count": 1, "new": 1}, {"count": 2}]}, True),
        ({"problems": [{"line": 1}, {"line": 6, "code": "new"}]}, True),
        ({"left": 6.351}, True),
        ({"left": 6.4}, False),
        ({"problems": [{"line": 1}]}, False),
        ({"hands": [{"count": 2}, {"count": 1}]}, False),
        ({"hands": [{"count": 1}, {"count": 2}, {"count": 3}]}, False),
        ({"hands": [{"cards": 1}, {"count": 2}]}, False),
        ({"hands": [{"count": True}, {"count": 2}]}, False),
    ],
)
def test_only_additions_are_allowed(change, allowed):
    released = {"hands": [{"count": 1}, {"count": 2}], "problems": [{"line": 6}], "left": 6.35}
    assert any(differences(released, released | change)) != allowed
