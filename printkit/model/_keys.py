"""Keys that version 1 of the formats gained after its release."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from printkit.errors import InputError, quoted
from printkit.model.base import Id, as_list, clean_line
from printkit.names import fold, slug


def newer(default: Any, description: str, **constraints: Any) -> Any:
    """A field that is left out of saved games and JSON while it has its default."""
    return Field(
        default, description=description, exclude_if=lambda value: value == default, **constraints
    )


def field_key(label: str) -> str:
    """What a layout calls one of a card's own fields: "Special rules" is special_rules."""
    return "_".join(fold(label).split()) or slug(label).replace("card-", "field_")


def _checked_language(text: str) -> str:
    tag = clean_line(text).replace("_", "-")
    if tag and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}", tag):
        cure = "Give its code, such as en, de, fr or pt-BR."
        raise InputError(f"{quoted(text)} is not a language code.", cure, code="bad-value")
    language, dash, rest = tag.partition("-")
    return language.lower() + dash + rest


Language = Annotated[str, AfterValidator(_checked_language)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(as_list, json_schema_input_type=Id | list[Id])]
