"""The one renderer: a deck's cards and its layout to faces."""

from collections import defaultdict
from functools import cached_property
from typing import Literal

from printkit.art.gallery import Gallery, art_credit
from printkit.design import checks
from printkit.design._picture_back import picture_back
from printkit.design.easel import Easel
from printkit.design.fields import as_fields, card_fields, card_flags
from printkit.design.fonts import Family
from printkit.design.frame import Frame
from printkit.design.painter import Painter, Tools
from printkit.design.plan import (
    Plan,
    Situation,
    Slot,
    edge_color,
    make_plan,
    make_slot,
)
from printkit.design.qr import capacity, rule_payload
from printkit.errors import InputError, Report
from printkit.model.cards import Card, Deck
from printkit.model.layout import Layout, QrElement, TextElement
from printkit.model.marks import Face, Form
from printkit.model.settings import Settings

_GIVE_STEP = 1 / 6  # of a guide's give, for each try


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
        fallback = [deck.files[name] for name in deck.fonts]
        self.family = Family(layout.fonts, layout.files, fallback, deck.language, report)
        for word in f"{owner} {deck.title} {deck.tag}".split():
            self.family.runs(word, "text")  # a missing letter here is one error, not one a card
        self.easel = Easel(gallery, report, settings)
        self._settings, self._gallery, self._report = settings, gallery, report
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
        self._tools = Tools(self._frame, self.family, self.easel, report, {})
        self._unprinted: dict[str, list[Card]] = defaultdict(list)

    @property
    def credit(self) -> str:
        """For the art drawn so far."""
        return art_credit(self.deck.credit, self.easel.pictures)

    def front(self, card: Card) -> Face:
        fields = self._fields | card_fields(card, self.deck)
        first, second, *_ = [*(option.kind for option in card.options), "", ""]
        flags = frozenset(self._flags | fields.keys() | card_flags(card))
        with_qr = Situation(flags | {"qr"}, (card.kind, first, second))
        qr, payload = self._choose_qr(card, self._plan(with_qr))
        for path in card.files.values():  # the site shows even those that this layout does not
            self._gallery.get(path, card.where)
        painter = Painter(self._tools, fields, self._files | card.files, card.where)
        plan = self._make_room(with_qr if qr else with_qr._replace(flags=flags), painter)
        for field in checks.unprinted(card, plan, in_a_kit="kit" in flags):
            self._unprinted[field].append(card)
        reserved = self._mark_slot.box if "kit" in flags else None
        drawing = painter.paint(plan, payload, "cropped" in flags, reserved)
        return Face(self.size, drawing, self._edge, qr)

    def back(self) -> Face:
        where = self.deck.where
        if self.deck.back:
            path, bleed = self.deck.files[self.deck.back], self._settings.bleed
            drawing = picture_back(path, self.size, bleed, self.easel, where)
            return Face(self.size, drawing, self._edge)
        situation = Situation(frozenset(self._flags | self._fields.keys()))
        plan = make_plan(self.layout.back, self.layout, self._frame, situation)
        drawing = Painter(self._tools, self._fields, self._files, where).paint(plan)
        return Face(self.size, drawing, self._edge)

    def table_mark(self, mark: str) -> Form:
        """A kit's mark, drawn over a front so that all tables share that front."""
        slot, fields = self._mark_slot, self._fields | as_fields({"mark": mark}, {})
        return Painter(self._tools, fields, self._files, slot.element.where).paint([slot])

    @cached_property
    def _mark_slot(self) -> Slot:
        element = self.layout.table_mark
        if element is None:
            cure = "Add a `table_mark` element, as the bundled layouts have."
            raise InputError(
                "The layout has no place for a table mark.",
                cure,
                self.layout.where,
                code="no-table-mark",
            )
        box = self._frame.box(element, self._frame.guides(True, {}))
        palette = self.layout.palette(ink_saver=self._settings.ink_saver)
        return make_slot(element, box, palette, self._frame.scale)

    def report_unprinted(self) -> None:
        """Once for the deck, since a layout that lacks a field lacks it on every card."""
        for field, cards in self._unprinted.items():
            others = f" and {len(cards) - 1} more" if len(cards) > 1 else ""
            self._report.warn(
                f"The layout does not print the {checks.worded(field)} on this card{others}.",
                f"Add an element with {{{field}}} to {self.layout.where.file}.",
                cards[0].where,
                code="field-not-printed",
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
            self._report.error(
                "QR links need an address.", cure, self.deck.where, code="qr-needs-address"
            )
        elif not boxes:
            cure = "Add an element of type qr, or use --qr none."
            self._report.warn(
                "The layout has no QR code.", cure, self.layout.where, code="no-qr-box"
            )
        else:
            link = link if mode != "text" else None
            payload, side = link or rule_payload(card), min(box.square().width for box in boxes)
            excess = len(payload.encode()) - capacity(side)
            if excess <= 0:
                return "link" if link else "text", payload
            self._report.add(checks.qr_too_dense(card, bool(link), excess))
        return None, ""

    def _make_room(self, situation: Situation, painter: Painter) -> Plan:
        """Move guides, a step at a time, until their texts are comfortable or they can't."""
        while True:
            plan, moved = self._plan(situation), dict(situation.moved)
            for slot in plan:
                if isinstance(slot, Slot) and isinstance(slot.element, TextElement):
                    guide = slot.element.moves
                    if guide and moved.get(guide, 0) < 0.99 and painter.is_cramped(slot):
                        moved[guide] = moved.get(guide, 0) + _GIVE_STEP
            further = situation._replace(moved=tuple(sorted(moved.items())))
            if further == situation:
                return plan
            try:
                self._plan(further)
            except InputError:
                return plan  # one more step would leave some other box no room
            situation = further
