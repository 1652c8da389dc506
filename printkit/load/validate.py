"""Checking raw data against a model, in words for people who are not programmers."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from printkit.errors import InputError, Report, Where, quoted
from printkit.model.base import Model
from printkit.names import closest, key_form, suggestion

M = TypeVar("M", bound=Model)
Locator = Callable[..., Where]  # takes the keys that lead to a value

_NOT_TEXT = "Put the whole text in 'single quotes' if it has a colon or starts with a bracket."
_PART_OF_A_TEXT = "If it is part of a text, put that whole text in 'single quotes'."
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "yes or no",
    "tuple": "a list",
    "dict": "indented `key: value` lines",
    "model": "indented `key: value` lines",
}


def validate(model: type[M], data: object, locate: Locator, report: Report) -> M | None:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    parents = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    for error in errors:
        if error["type"] == "too_short" and error["loc"] in parents:
            continue  # the list only lacks the items that have errors of their own
        # A value that may take two forms fails both; the other form's complaint says more.
        if len(errors) > 1 and str(error["loc"][-1:]).startswith("('literal["):
            continue
        report.error(*_explain(model, error), locate(*error["loc"]), code=_code(error))
    return None


def entries(data: object) -> dict[str, Any]:
    """A raw mapping under the keys that the models know."""
    if not isinstance(data, dict):
        return {}
    return {key_form(key): value for key, value in data.items()}


def overlay(base: M, changes: Model, merged: tuple[str, ...] = ()) -> M:
    """`base` with what `changes` states. The mappings named in `merged` change key by key."""
    update = {name: getattr(changes, name) for name in changes.model_fields_set}
    update |= {name: getattr(base, name) | getattr(changes, name) for name in merged}
    return base.model_copy(update=update)


def _code(error: ErrorDetails) -> str:
    if isinstance(cause := error.get("ctx", {}).get("error"), InputError):
        return cause.problem.code
    if error["type"] in ("extra_forbidden", "is_instance_of"):
        return "unknown-key"
    missing = ("missing", "string_too_short", "too_short", "union_tag_not_found")
    return "missing-value" if error["type"] in missing else "bad-value"


def _explain(model: type[Model], error: ErrorDetails) -> tuple[str, str]:
    kind, context, value = error["type"], error.get("ctx", {}), error["input"]
    names = [part for part in error["loc"] if isinstance(part, str) and "[" not in part]  # no types
    key = quoted(names[-1]) if names else "This"
    if isinstance(cause := context.get("error"), InputError):
        return cause.problem.message, cause.problem.cure
    if kind in ("extra_forbidden", "is_instance_of"):
        *path, typed = map(str, error["loc"])
        known = _keys_at(model, path)
        if value is None and not closest(typed, known, cutoff=0.8):
            return f"Unknown key {quoted(typed.replace('_', ' '))}.", _PART_OF_A_TEXT
        if "fields" in known and not closest(typed, known, cutoff=0.7):
            cure = f"A value of your own goes under `fields`, as in `fields: {{{typed}: ...}}`."
            return f"Unknown key {quoted(typed)}.", cure
        return f"Unknown key {quoted(typed)}.", suggestion(typed, known)
    if kind == "missing" and isinstance(error["loc"][-1], int):
        return f"{key} has too few values.", "A box is [left, top, right, bottom]."
    if kind in ("missing", "string_too_short", "too_short"):
        return f"{key} is missing.", "Add it."
    if kind == "union_tag_not_found":
        return 'An element has no "type".', "Add one, such as type: text."
    if kind == "union_tag_invalid":
        return f"Unknown type {quoted(context['tag'])}.", f"Use {context['expected_tags']}."
    if kind == "string_type":
        return f"{key} should be a text, and YAML read something else.", _NOT_TEXT
    return f"{key} cannot be {quoted(value)}.", _wanted(error)


def _wanted(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    bounds = {"ge": "{} or more", "gt": "more than {}", "le": "{} or less", "expected": "{}"}
    for name, wording in bounds.items():
        if name in context:
            return f"Make it {wording.format(context[name])}."
    expected = _EXPECTED.get(error["type"].split("_")[0])
    return f"Make it {expected}." if expected else f"{error['msg']}."


def _keys_at(model: type[Model], names: list[str]) -> list[str]:
    """The keys that are allowed where `names` lead."""
    candidates = [model]
    for name in names:
        tagged = [m for m in candidates if name in get_args(_annotation(m, "type"))]
        inner = [found for m in candidates for found in _models_in(_annotation(m, name))]
        candidates = tagged or inner or candidates
    return [name for name, field in candidates[0].model_fields.items() if not field.exclude]


def _annotation(model: type[Model], name: str) -> object:
    return model.model_fields[name].annotation if name in model.model_fields else None


def _models_in(annotation: object) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
