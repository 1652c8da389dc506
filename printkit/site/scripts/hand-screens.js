// Epic, with the phone as the deck: secret hands, passed round or taken to one's own phone.

import { Chance } from "./chance.js";
import { announce, button, byId, DOUBLE_TAP, element, show } from "./dom.js";
import { cardById, newGame } from "./game.js";
import { cleanLine } from "./names.js";
import { counted, enforce, Problem, quoted } from "./problem.js";
import { qrModules } from "./qr.js";
import { remember, Slot } from "./store.js";
import * as views from "./views.js";
import { moveLines, statusLine } from "./words.js";

/**
 * @import {Deck, Site} from "./types.js"
 * @import {Table} from "./game.js"
 */

const QUIET_ZONE = 4;

/** @param {Deck} deck */
export const gameSlot = (deck) => new Slot(`game:${deck.id}`);
/** @param {Deck} deck */
export const handSlot = (deck) => new Slot(`hand:${deck.id}`);

/** @param {Table} table @param {Deck} deck @param {string} undone */
function lastPlay(table, deck, undone) {
  const last = table.game.actions[table.game.actions.length - 1];
  return views.resultView(undone ? [undone] : last ? moveLines(table, last) : [], deck);
}

/**
 * @param {Slot} slot
 * @param {string} player
 * @param {Deck} deck
 * @param {() => void} played
 */
function handView(slot, player, deck, played) {
  const table = /** @type {Table} */ (slot.read());
  const hand = table.hand(player);
  const cards = [...new Set(hand)].map((id) => {
    const card = cardById(table.game.deck, id);
    const copies = hand.filter((one) => one === id).length;
    const view = views.cardView({ card }, deck, (option) =>
      button(
        `play-${id}-${card.options.findIndex(({ name }) => name === option)}`,
        `Play ${option ?? card.name}`,
        () => {
          slot.change((now) => now.play(player, id, option));
          played();
          announce(byId("result"));
        },
        "wide",
      ),
    );
    if (copies > 1) view.prepend(element("p", { class: "choose" }, `You hold ${copies} of these.`));
    return view;
  });
  const heading = `${player} holds ${counted(hand.length, "card")}.`;
  return [element("h1", { class: "status" }, heading), ...cards];
}

/** @param {Site} site @param {Deck} deck @param {() => void} newDeal */
export function showGame(site, deck, newDeal, undone = "") {
  const slot = gameSlot(deck);
  const table = slot.read();
  if (!table) return newDeal();
  views.forgetLink(deck);
  remember(`shown:${deck.id}`, "game");
  const back = (words = "") => showGame(site, deck, newDeal, words);
  const seats = table.game.players.map(({ name, working }, seat) => {
    const away = table.game.away.includes(name);
    const held = away ? "on their own phone" : `holds ${table.hand(name).length}`;
    const label = away ? `Bring ${name}'s hand back` : `${name}'s hand`;
    const open = () => (away ? bringBack(slot, name, back) : passTo(site, deck, name, back));
    return element(
      "li",
      {},
      element("strong", {}, name),
      " ",
      element("b", {}, held),
      " ",
      element("small", {}, `(${working})`),
      button(`hand-${seat}`, label, open, away ? "wide" : "main"),
    );
  });
  show(
    element("h1", { class: "status" }, statusLine(table)),
    table.game.label && element("p", { class: "label" }, table.game.label),
    lastPlay(table, deck, undone),
    element("ul", { class: "shares" }, seats),
    element(
      "div",
      { class: "row" },
      views.undoButton(slot, back),
      button("new", "New deal", newDeal),
    ),
    views.resumeView(handSlot(deck), "My own hand, from another phone", () =>
      showOwnHand(deck, newDeal),
    ),
    views.logView(table.game),
    views.notesView(deck),
  );
  if (undone) announce(byId("result"));
}

/** @param {Slot} slot @param {string} name @param {() => void} back */
function bringBack(slot, name, back) {
  if (!confirm(`This phone does not know what ${name} has played since. Bring the hand back?`))
    return;
  slot.change(({ game }) => ({ ...game, away: game.away.filter((one) => one !== name) }));
  back();
}

/** @param {Site} site @param {Deck} deck @param {string} name @param {() => void} back */
function passTo(site, deck, name, back) {
  const slot = gameSlot(deck);
  const hide = () => button("hide", "Hide the hand", back, "main thumb");
  /** @param {(Node | string)[]} parts main.js leaves a secret screen when the phone sleeps */
  const showSecret = (...parts) => {
    show(element("div", { id: "secret" }, parts));
    scrollTo(0, 0);
  };
  const taken = () => {
    slot.change(({ game }) => ({ ...game, away: [...game.away, name] }));
    back();
  };
  const code = () =>
    showSecret(
      element("h1", { class: "status" }, `${name}: scan this with your own phone.`),
      codeView(handLink(/** @type {Table} */ (slot.read()), name), site),
      element(
        "p",
        {},
        "It holds your hand, and nothing of the others. That phone needs a signal, unless it has opened this site before.",
      ),
      button("taken", "It is on my phone now", taken, "main"),
      button("keep", "Keep it here", back, "wide"),
    );
  const look = () => showSecret(...handView(slot, name, deck, back), hide());
  const reveals = [
    button("look", `I am ${name}: show my hand`, look, "main"),
    button("take", `I am ${name}: take it to my own phone`, code, "wide"),
  ];
  for (const one of reveals) {
    one.disabled = true;
    setTimeout(() => one.removeAttribute("disabled"), DOUBLE_TAP); // which must open no hand
  }
  show(
    element("h1", { class: "status" }, `Pass the phone to ${name}.`),
    reveals,
    button("cancel", "Back", back, "wide"),
  );
}

/** @param {Table} table @param {string} player */
function handLink(table, player) {
  // Tells one deal from the next, so that a second scan brings no played card back.
  const deal = `${new Chance(table.game.seed, "hand link").die(2 ** 30)}`;
  const link = new URLSearchParams({ deck: table.game.deck.id, player, deal });
  return `${location.origin}${location.pathname}#${link}&hand=${table.hand(player)}`;
}

/** @param {string} text @param {Site} site */
function codeView(text, site) {
  const rows = qrModules(text, site.qr);
  const scale = 8;
  const side = `${(rows.length + 2 * QUIET_ZONE) * scale}`;
  const about = { id: "code", role: "img", "aria-label": "QR code of this hand" };
  const canvas = element("canvas", { ...about, width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => {
    row.forEach((dark, x) => {
      if (dark) pen.fillRect((x + QUIET_ZONE) * scale, (y + QUIET_ZONE) * scale, scale, scale);
    });
  });
  return canvas;
}

/** @param {Deck} deck @param {URLSearchParams} link */
export function takeHand(deck, link) {
  const ids = (link.get("hand") ?? "").split(",").filter(Boolean);
  enforce(ids.length, 1000, "cards in a hand", "Scan the code again.");
  const dealt = ids.map((id) => {
    const card = deck.cards.find((one) => one.id === id || one.formerly.includes(id));
    if (card) return card.id;
    const cure = "Open this site with a signal on both phones, and deal again.";
    throw new Problem(`This deck has no card ${quoted(id)}.`, cure);
  });
  const [slot, name] = [handSlot(deck), cleanLine(link.get("player") ?? "") || "This player"];
  // A hand has no seed, so its place keeps the deal's mark.
  const game = newGame("fate", deck, link.get("deal") ?? "", [{ name, dealt }]);
  const held = slot.read()?.game;
  if (held && game.seed && held.seed === game.seed && held.players[0].name === name) return;
  slot.start(game, "Take this hand? The hand on this phone will be replaced.");
}

/** @param {Deck} deck @param {() => void} newDeal */
export function showOwnHand(deck, newDeal, undone = "") {
  const slot = handSlot(deck);
  const table = slot.read();
  if (!table) return newDeal();
  views.forgetLink(deck, "&hand");
  remember(`shown:${deck.id}`, "hand");
  const again = (words = "") => showOwnHand(deck, newDeal, words);
  const { name } = table.game.players[0];
  // A card just played is shown alone, for the opponent to read.
  const reveal = () =>
    show(
      element("h1", { class: "status" }, "Show this to your opponent."),
      lastPlay(/** @type {Table} */ (slot.read()), deck, ""),
      button("mine", "Back to my hand", again, "main thumb"),
    );
  show(
    undone && lastPlay(table, deck, undone),
    handView(slot, name, deck, reveal),
    element(
      "div",
      { class: "row" },
      views.undoButton(slot, again),
      button("new", "New deal", newDeal),
    ),
    views.logView(table.game),
  );
  if (undone) announce(byId("result"));
}
