"""Options of the commands that draw cards."""

from typing import Annotated, Any

import typer

from printkit.errors import Report, Where
from printkit.load.validate import validate
from printkit.model.settings import Flip, QrMode, Settings, Sides


def _option(metavar: str, about: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=about, **more)


Paper = Annotated[
    str | None,
    _option("PAPER", "a4 (default), letter, a3, legal, tabloid, 210x297mm, 8.5x11in."),
]
SidesOption = Annotated[
    Sides | None,
    _option(
        "SIDES",
        "duplex (default), single (fronts only) or fold (backs beside fronts).",
        case_sensitive=False,
    ),
]
FlipOption = Annotated[
    Flip | None,
    _option("EDGE", "long (default) or short: as in the print dialog.", case_sensitive=False),
]
Bleed = Annotated[
    str | None,
    _option("MM", "Space around each card. Default 0: neighbours share a cut."),
]
BackOffset = Annotated[
    str | None, _option("X,Y", "Move backs mm right and down; see `printkit calibrate`.")
]
Marks = Annotated[
    bool | None,
    typer.Option("--marks/--no-marks", help="Crop marks. Default: on."),
]
CardSize = Annotated[
    str | None, _option("SIZE", "poker, tarot, bridge or 63x88mm. Default: the layout's own.")
]
InkSaver = Annotated[bool | None, typer.Option("--ink-saver", help="Line art on white.")]
Qr = Annotated[
    QrMode | None,
    _option(
        "MODE",
        "auto (default: a link if there is a URL, else the rule), link, text or none.",
        case_sensitive=False,
    ),
]
BaseUrl = Annotated[str | None, _option("URL", "Where you will publish the rule site.")]
LayoutOption = Annotated[
    str | None, _option("NAME", "tarot, fate, plain or a file. Default: the deck's own.")
]
Only = Annotated[list[str] | None, _option("CARD", "Just this card, once. May be repeated.")]
Copies = Annotated[int, _option("N", "How many of each deck.", min=1, max=1000)]


def given_settings(context: typer.Context) -> Settings:
    """The command's options that are print settings; only those given count as set."""
    given = {name: context.params.get(name) for name in Settings.model_fields}
    report = Report()
    settings = validate(Settings, given, lambda *keys: Where(str(keys[0])), report)
    if settings is None:
        message, cure, where, _ = report.errors[0]
        flag = f"--{where.file}".replace("_", "-")
        raise typer.BadParameter(f"{message} {cure}", param_hint=flag)
    return settings


def with_base_url(settings: Settings, fallback: str | None) -> Settings:
    return settings.model_copy(update={"base_url": settings.base_url or fallback})
