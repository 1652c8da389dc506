// In a deck's page: narrows the list to the cards that have every word typed.

/** @param {string} text */
const plain = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{Mn}\u00ad]/gu, "");

const box = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const found = /** @type {HTMLElement} */ (document.getElementById("found"));
const cards = [...document.querySelectorAll("[data-words]")].map((item) => ({
  item,
  text: plain(item.getAttribute("data-words") ?? ""),
}));

function narrow() {
  const words = plain(box.value).split(/\s+/).filter(Boolean);
  const hits = cards.filter(({ item, text }) => {
    return !item.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  });
  found.textContent = words.length ? `${hits.length} of ${cards.length} match.` : "";
}

box.addEventListener("input", narrow);
addEventListener("pageshow", narrow);
box.parentElement?.removeAttribute("hidden");
