"""The `printkit` and `roll` programs. A command's module is imported only when it is used."""

import io
import os
import re
import sys
from importlib import import_module
from typing import Annotated, Any, ClassVar

import typer
from typer.core import TyperCommand, TyperGroup

from printkit import __version__
from printkit.cli.terminal import complain, examples_text
from printkit.errors import Problem

_SETTINGS: dict[str, Any] = {"help_option_names": ["--help", "-h"], "max_content_width": 100}


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        """Python's names for the arguments' types mean nothing to a gamer."""
        return re.sub(r" <(list\[)?(str|path)\]?>", "", super().get_help(ctx), flags=re.IGNORECASE)


class LazyGroup(TyperGroup):
    homes: ClassVar[dict[str, str]] = {}  # command -> "module:name" of its function or Typer app

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.homes)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.homes:
            self.commands = dict.fromkeys(self.homes, self)  # the names, for "Did you mean"
            return None
        module, name = self.homes[cmd_name].split(":")
        target = getattr(import_module(f"printkit.cli.{module}"), name)
        if isinstance(target, typer.Typer):
            command: Any = typer.main.get_group(target)
        else:
            single = typer.Typer(add_completion=False, rich_markup_mode=None)
            single.command(cls=_Command, **target.command_settings)(target)
            command = typer.main.get_command(single)
        command.name = cmd_name
        return command


class DiceByDefault(LazyGroup):
    """`roll d6-1` is short for `roll dice d6-1`."""

    default: ClassVar[str] = "dice"

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.homes and re.match(r"\d|d\s*(\d|$)", args[0], re.IGNORECASE):
            args = [self.default, *args]
        return super().resolve_command(ctx, args)


class _Printkit(LazyGroup):
    homes: ClassVar[dict[str, str]] = {
        "render": "render:render",
        "calibrate": "calibrate:calibrate",
        "site": "site:site",
        "list": "browse:list_cards",
        "show": "browse:show",
        "roll": "apps:roll",
    }


class _Roll(DiceByDefault):
    homes: ClassVar[dict[str, str]] = {
        "turn": "turn:turn",
        "fate": "fate:fate",
        "dice": "dice:dice",
    }


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"printkit {__version__}")
        raise typer.Exit


def _top_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def group(cls: type[LazyGroup], about: str, *examples: str) -> typer.Typer:
    return typer.Typer(
        cls=cls,
        help=about,
        epilog=examples_text(examples),
        callback=_top_options,
        no_args_is_help=True,
        context_settings=_SETTINGS,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # the boxed help labels every flag "<bool>"
    )


printkit = group(
    _Printkit,
    "Print the Mordheim tarot, Epic 40,000 Fate cards and decks of your own.",
    "printkit render",
    "printkit render fate --paper letter --ink-saver",
    "printkit show tower",
)
roll = group(
    _Roll,
    "Run the tarot's turn trigger, deal Fate hands and roll dice.",
    "roll turn -w skaven -w reikland",
    "roll fate Red=1500 Blue=1480 --method points",
    "roll d6-1",
)


def _run(app: typer.Typer, name: str) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console lacks some letters
    try:
        app(prog_name=name)
    except Exception as error:
        if os.environ.get("PRINTKIT_DEBUG"):
            raise
        cure = "Please report it, with the output of a run with PRINTKIT_DEBUG=1."
        complain(Problem(f"printkit itself failed ({type(error).__name__}: {error}).", cure))
        sys.exit(1)


def printkit_main() -> None:
    _run(printkit, "printkit")


def roll_main() -> None:
    _run(roll, "roll")
