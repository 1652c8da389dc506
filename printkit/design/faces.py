"""The one renderer: a deck's cards and its layout to faces."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.art.gallery import Gallery, icon_credit
from printkit.design import checks
from printkit.design.easel import Easel
from printkit.design.fields import Fields, as_fields, card_fields, card_flags, fill, placeholders
from printkit.design.fonts import Family
from printkit.design.frame import PICTURE_BLEED, Frame
from printkit.design.plan import (
    Plan,
    Situation,
    Slot,
    edge_color,
    make_plan,
    make_slot,
    with_twin,
)
from printkit.design.qr import capacity, make_code, rule_payload
from printkit.design.typeset import Paragraphs, SetText
from printkit.errors import InputError, Report, Where, quoted
from printkit.model.cards import Card, Deck
from printkit.model.geometry import MAX_BLEED, Box
from printkit.model.layout import ArtElement, Layout, QrElement, TextElement
from printkit.model.marks import BLACK, Color, Face, Form, Mark
from printkit.model.settings import Settings

_GIVE_STEP = 1 / 6  # of a guide's give, for each try


class _Content(NamedTuple):
    """What one face puts into a plan's slots."""

    fields: Fields
    files: Mapping[str, Path]
    where: Where
    payload: str = ""
    cropped: bool = False


class Designer:
    """Draws one deck in one look and size. Problems go to the report, and drawing goes on."""

    def __init__(
        self,
        deck: Deck,
        layout: Layout,
        settings: Settings,
        gallery: Gallery,
        report: Report,
        owner: str = "",
    ) -> None:
        self.deck, self.layout, self.size = deck, layout, settings.size or layout.size
        self.family = Family(layout.fonts, layout.files, [deck.files[name] for name in deck.fonts])
        self.easel = Easel(gallery, report)
        self._settings, self._report = settings, report
        self._frame = Frame(layout, self.size)
        self._edge = edge_color(layout, settings.ink_saver)
        self._flags = {
            flag for flag, on in (("ink_saver", settings.ink_saver), ("kit", owner)) if on
        }
        self._files = layout.files | deck.files
        self._fields = as_fields(
            {"deck": deck.title, "owner": owner or deck.title, "tag": deck.tag},
            {f"words.{name}": text for name, text in layout.words.items()},
        )
        self._plans: dict[Situation, Plan] = {}
        self._texts: dict[object, tuple[Paragraphs, float | None]] = {}
        self._unprinted: dict[str, list[Card]] = defaultdict(list)

    @property
    def credit(self) -> str:
        """For the art drawn so far."""
        return ". ".join(filter(None, (self.deck.credit, icon_credit(self.easel.pictures))))

    def front(self, card: Card) -> Face:
        fields = self._fields | card_fields(card, self.deck)
        first, second, *_ = [*(option.kind for option in card.options), "", ""]
        flags = frozenset(self._flags | fields.keys() | card_flags(card))
        with_qr = Situation(flags | {"qr"}, (card.kind, first, second))
        qr, payload = self._choose_qr(card, self._plan(with_qr))
        content = _Content(
            fields, self._files | card.files, card.where, payload, "cropped" in flags
        )
        self._texts = {}
        plan = self._make_room(with_qr if qr else with_qr._replace(flags=flags), content)
        for field in checks.unprinted(card, plan):
            self._unprinted[field].append(card)
        return self._face(plan, content)._replace(qr=qr)

    def back(self) -> Face:
        where, box = self.deck.where, self.size.box
        if self.deck.back:
            # The picture fills the card exactly; an enlarged copy beneath it is the bleed.
            path, bleed = self.deck.files[self.deck.back], max(self._settings.bleed, PICTURE_BLEED)
            marks = self.easel.draw(path, box.inset(-bleed), BLACK, where, crop=0, sharp=False)
            marks += self.easel.draw(path, box, BLACK, where, crop=0)
            return Face(self.size, Form(marks, box.inset(-MAX_BLEED)), self._edge)
        situation = Situation(frozenset(self._flags | self._fields.keys()))
        plan = make_plan(self.layout.back, self.layout, self._frame, situation)
        return self._face(plan, _Content(self._fields, self._files, where))

    def table_mark(self, mark: str) -> Form:
        """A kit's mark, drawn over a front so that all tables share that front."""
        element = self.layout.table_mark
        if element is None:
            cure = "Add a `table_mark` element, as the bundled layouts have."
            raise InputError("The layout has no place for a table mark.", cure, self.layout.where)
        box = self._frame.box(element, self._frame.guides(True, {}))
        palette = self.layout.palette(ink_saver=self._settings.ink_saver)
        slot = make_slot(element, box, palette, self._frame.scale)
        fields = self._fields | as_fields({"mark": mark}, {})
        return self._face([slot], _Content(fields, self._files, element.where)).drawing

    def report_unprinted(self) -> None:
        """Once for the deck, since a layout that lacks a field lacks it on every card."""
        for field, cards in self._unprinted.items():
            others = f" and {len(cards) - 1} more" if len(cards) > 1 else ""
            self._report.warn(
                f"The layout does not print the {field} of this card{others}.",
                f"Add an element with {{{field}}} to {self.layout.where.file}.",
                cards[0].where,
            )

    def _plan(self, situation: Situation) -> Plan:
        if situation not in self._plans:
            self._plans[situation] = make_plan(
                self.layout.front, self.layout, self._frame, situation
            )
        return self._plans[situation]

    def _choose_qr(self, card: Card, plan: Plan) -> tuple[Literal["link", "text"] | None, str]:
        mode, link = self._settings.qr, self.deck.link(card, self._settings.base_url)
        boxes = [s.box for s in plan if isinstance(s, Slot) and isinstance(s.element, QrElement)]
        if mode == "none":
            return None, ""
        if mode == "link" and not link:
            cure = "Give --base-url or a url for each card, or use --qr auto."
            self._report.error("QR links need an address.", cure, self.deck.where)
        elif not boxes:
            cure = "Add an element of type qr, or use --qr none."
            self._report.warn("The layout has no QR code.", cure, self.layout.where)
        else:
            link = link if mode != "text" else None
            payload, side = link or rule_payload(card), min(box.square().width for box in boxes)
            excess = len(payload.encode()) - capacity(side)
            if excess <= 0:
                return "link" if link else "text", payload
            self._report.add(checks.qr_too_dense(card, bool(link), excess))
        return None, ""

    def _make_room(self, situation: Situation, content: _Content) -> Plan:
        """Move guides, a step at a time, until their texts are comfortable or they can't."""
        while True:
            plan, moved = self._plan(situation), dict(situation.moved)
            for slot in plan:
                if isinstance(slot, Slot) and isinstance(slot.element, TextElement):
                    guide = slot.element.moves
                    if guide and moved.get(guide, 0) < 0.99 and self._cramped(slot, content):
                        moved[guide] = moved.get(guide, 0) + _GIVE_STEP
            further = situation._replace(moved=tuple(sorted(moved.items())))
            try:
                if further == situation or not self._plan(further):
                    return plan
            except InputError:
                return plan  # one more step would leave some other box no room
            situation = further

    def _cramped(self, slot: Slot, content: _Content) -> bool:
        try:
            size = self._shaped(slot, content)[1]
        except InputError:
            return False  # reported when the text is drawn
        return size is None or checks.is_cramped(slot, size)

    def _shaped(self, slot: Slot, content: _Content) -> tuple[Paragraphs, float | None]:
        """A slot's text and the largest size at which it fits."""
        assert isinstance(slot.element, TextElement) and slot.style
        if id(slot) not in self._texts:
            spans = fill(slot.element.text, content.fields)
            paragraphs = Paragraphs(spans, slot.style, self.family)
            self._texts[id(slot)] = paragraphs, paragraphs.largest_size(slot.box)
        return self._texts[id(slot)]

    def _face(self, plan: Plan, content: _Content) -> Face:
        marks: list[Mark] = []
        inked: list[tuple[str, Box]] = []
        for slot in plan:
            if isinstance(slot, Form):
                marks.append(slot)
                continue
            drawn: list[Mark] = []
            if isinstance(slot.element, ArtElement):
                drawn = self._art(slot, slot.element, content)
            elif isinstance(slot.element, TextElement):
                what = checks.describe(slot.element, content.fields)
                if text := self._text(slot, content, what):
                    drawn = text.marks
                    inked += [(what, text.bounds)] if drawn else []
            elif content.payload and (code := make_code(content.payload, slot.box)):
                drawn = [code]
                inked.append(("QR code", code.box))
            marks += with_twin(drawn, slot.element, self._frame)
        self._texts = {}
        checks.check_placement(inked, self.size, content.where, self._report)
        return Face(self.size, Form(marks, self.size.box.inset(-MAX_BLEED)), self._edge)

    def _art(self, slot: Slot, element: ArtElement, content: _Content) -> list[Mark]:
        name, where = element.source, element.where
        if fields := placeholders(name):
            if fields[0] not in content.fields:
                return []
            name, where = content.fields[fields[0]][0].text, content.where
        if element.fit == "crop" or (not element.fit and fields and content.cropped):
            corner = element.corner * self._frame.scale
            return self.easel.draw(content.files[name], slot.box, slot.color, where, corner)
        box = slot.box.square(element.scale) if element.scale < 1 else slot.box
        return self.easel.draw(content.files[name], box, slot.color, where)

    def _text(self, slot: Slot, content: _Content, what: str) -> SetText | None:
        def draw_icon(name: str, box: Box, color: Color) -> list[Mark]:
            if name not in content.files:
                raise InputError(
                    f"The icon {quoted(name)} is unknown.", "Retype it as [icon:NAME]."
                )
            return self.easel.draw(content.files[name], box, color, content.where)

        with self._report.catching(content.where):
            paragraphs, size = self._shaped(slot, content)
            if size is None:
                raise paragraphs.overflow(slot.box, what)
            if checks.is_cramped(slot, size):
                message = f"The {what} had to shrink to {size:g} pt, which is hard to read."
                self._report.warn(message, "Shorten it, or choose a larger size.", content.where)
            return paragraphs.set(slot.box, size, draw_icon)
        return None
