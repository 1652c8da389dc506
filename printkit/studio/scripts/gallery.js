// The Cards screen: a deck's gallery. Only the cards in view are drawn.

import { element, field, show } from "../../site/scripts/dom.js";
import { fold } from "../../site/scripts/names.js";
import { counted } from "../../site/scripts/problem.js";
import { lookView } from "./deck-look.js";
import { draftsUnder } from "./drafts.js";
import { problemViews } from "./problems.js";
import { project } from "./server.js";
import { commandView, hint, pictureOf, row } from "./widgets.js";

/** @import {Deck, OnChange} from "./types.js" */

const SETTLE = 80; // ms in view before a card is worth drawing, so that a long scroll draws none

/** @param {string} current a deck's id, or "" for a new deck */
export function deckTabs(current) {
  const tabs = project.decks.map(({ id, title }) =>
    element("a", { href: `#cards/${id}`, "aria-current": `${id === current}` }, title),
  );
  const more = element("a", { href: "#new-deck", "aria-current": `${!current}` }, "+ New deck");
  return element("nav", { class: "tabs", "aria-label": "Decks" }, tabs, more);
}

/** @param {string} key @returns {OnChange} */
export function galleryScreen(key) {
  const search = { words: "" };
  const drawn = new Set();
  /** @type {Map<Element, number>} */
  const waiting = new Map();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      clearTimeout(waiting.get(target));
      const picture = /** @type {HTMLImageElement} */ (target.querySelector("img"));
      const load = () => {
        picture.src = picture.dataset.src ?? "";
        drawn.add(picture.dataset.src);
      };
      if (isIntersecting) waiting.set(target, window.setTimeout(load, SETTLE));
    }
  });

  /** @param {Deck} deck @param {boolean} editable */
  function listView(deck, editable) {
    const unsaved = draftsUnder(`${deck.id}/`);
    const items = deck.cards.map(({ id, name, copies, words, mark }) => {
      const source = pictureOf(deck.id, id, mark);
      const picture = element("img", {
        alt: "",
        "data-src": source,
        src: drawn.has(source) && source,
      });
      const badge = unsaved.includes(id) && element("span", { class: "badge" }, "unsaved");
      const link = element(
        "a",
        { href: editable && `#cards/${deck.id}/${id}` },
        picture,
        name,
        copies > 1 ? ` × ${copies} ` : " ",
        badge,
      );
      return { item: element("li", {}, link), words: fold(words) };
    });
    for (const { item } of items) watcher.observe(item);
    const found = element("p", { class: "hint", role: "status" });
    const narrow = () => {
      const wanted = fold(search.words).split(" ");
      const hits = items.filter(
        ({ item, words }) =>
          !item.toggleAttribute("hidden", !wanted.every((word) => words.includes(word))),
      );
      found.textContent = hits.length
        ? counted(hits.length, "design")
        : "No card has all those words.";
    };
    const box = field("search", "Search names and rules", search, "words", { type: "search" });
    box.addEventListener("input", narrow);
    narrow();
    // Typing outlives its card, if another program deletes that.
    const orphans = unsaved.filter((id) => !deck.cards.some((card) => card.id === id));
    const resume = orphans.map((id) =>
      element(
        "a",
        { class: "button", href: `#cards/${deck.id}/${id}` },
        `Unsaved: ${id === "+" ? "a new card" : id}`,
      ),
    );
    const add =
      editable &&
      !deck.source &&
      element("a", { class: "button main", href: `#cards/${deck.id}/+` }, "Add a card");
    return [
      row(box, add, resume),
      found,
      element(
        "ul",
        { class: "gallery" },
        items.map(({ item }) => item),
      ),
    ];
  }

  const draw = () => {
    watcher.disconnect();
    const deck = project.decks.find(({ id }) => id === key) ?? project.decks[0];
    const broken = project.problems.some(({ level }) => level === "error");
    const cards =
      deck &&
      element(
        "div",
        {},
        deck.source &&
          hint(`These cards come from ${deck.source}. Edit and save that, and they follow.`),
        listView(deck, !broken),
        commandView(["preview", deck.id], { watch: true }),
      );
    show(
      element("h1", {}, "Your cards"),
      deck && deckTabs(deck.id),
      problemViews(project.problems.filter(({ level }) => level !== "notice")),
      broken &&
        hint("Mend the file in your editor, and save it. Until then, the studio leaves it alone."),
      element("div", { class: "split" }, cards, deck && !broken && lookView(deck)),
    );
  };
  draw();
  return draw;
}
