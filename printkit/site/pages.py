"""Decks to the files of a static site that works from any folder, or from disk."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from printkit import bundled
from printkit.art.gallery import Gallery, art_credit
from printkit.art.picture import Picture
from printkit.errors import Where
from printkit.markup import parse
from printkit.model.cards import Card, Deck
from printkit.model.layout import Layout, accent_color
from printkit.model.marks import WHITE, hex_color
from printkit.site.svg import to_svg

_ASSETS = "site.assets"  # no deck's id has a dot
_PHOTO_SIDE = 800  # pixels: twice a phone's width

HouseRules = tuple[str, Sequence[str]]  # an event's name and its organiser's rulings


def site_files(
    decks: Sequence[tuple[Deck, Layout]],
    gallery: Gallery,
    house_rules: Mapping[str, HouseRules] | None = None,
) -> Iterator[tuple[str, bytes]]:
    """`house_rules` are by deck id."""
    templates = Environment(
        loader=PackageLoader("printkit.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    views = [
        _DeckView(deck, layout, gallery, (house_rules or {}).get(deck.id, ("", ())))
        for deck, layout in decks
    ]

    def page(template: str, root: str, **values: object) -> bytes:
        return templates.get_template(template).render(root=root, assets=_ASSETS, **values).encode()

    for view in views:
        deck = view.deck
        for card in deck.cards:
            html = page("card.html", "../../", view=view, deck=deck, card=card)
            yield f"{deck.id}/{card.id}/index.html", html
        yield f"{deck.id}/index.html", page("deck.html", "../", view=view, deck=deck)
    yield "index.html", page("index.html", "", views=views, view=None)
    yield ".nojekyll", b""  # GitHub Pages then serves the files as they are
    for font in sorted({view.title_font for view in views if view.title_font}):
        for name in (f"{font}.ttf", f"{font.split('-')[0]}-OFL.txt"):
            yield f"{_ASSETS}/{name}", (bundled.FONTS / name).read_bytes()


class _DeckView:
    """What the templates ask about a deck."""

    def __init__(
        self, deck: Deck, layout: Layout, gallery: Gallery, house_rules: HouseRules
    ) -> None:
        self.deck = deck
        self.occasion, self.house_rulings = house_rules
        self._layout = layout
        self._gallery = gallery
        self._shown: dict[Picture, Markup] = {}
        # A user's own font may not be theirs to publish, and the text face is the phone's own.
        title = layout.fonts.title
        shipped = layout.files.get(title, Path()).parent == bundled.FONTS
        self.title_font = title if shipped and not title.startswith("FiraSans") else None

    def credit(self) -> str:
        return art_credit(self.deck.credit, self._shown)

    def accent(self, kind: str = "") -> str:
        return hex_color(accent_color(self._layout, kind))

    def art(self, name: str, card: Card | None = None) -> Markup:
        files = self.deck.files | (card.files if card else {})
        where = card.where if card else Where(self.deck.where.file)
        picture = self._gallery.get(files[name], where) if name in files else None
        if picture is None:
            return Markup()
        if picture not in self._shown:
            self._shown[picture] = _picture_html(picture)
        return self._shown[picture]

    def html(self, text: str, card: Card | None = None) -> Markup:
        parts = []
        for span in parse(text):
            part = escape(span.text)
            if span.icon:
                icon = Markup('<span class="icon" role="img" aria-label="{}">{}</span>')
                part = icon.format(span.words, self.art(span.text, card) or span.words)
            part = Markup("<em>{}</em>").format(part) if span.italic else part
            parts.append(Markup("<strong>{}</strong>").format(part) if span.bold else part)
        return Markup().join(parts)


def _picture_html(picture: Picture) -> Markup:
    """Rebuilt from marks, so that no script or link in a user's SVG reaches the page."""
    if picture.bitmap is None:
        return Markup(to_svg(picture))
    from printkit.art.photo import thumbnail

    small = thumbnail(picture.redraw(WHITE) if picture.redraw else picture.bitmap, _PHOTO_SIDE)
    kind, data = "png" if small.transparent else "jpeg", base64.b64encode(small.data).decode()
    return Markup('<img alt="" src="data:image/{};base64,{}">').format(kind, data)
