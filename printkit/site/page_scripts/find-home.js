// In 404.html, which a host serves at any depth: looks upwards for the site's own folder.

async function findHome() {
  const marker = document.documentElement.dataset.marker ?? "";
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const answer = await fetch(new URL(marker, folder)).catch(() => null);
    // Some hosts answer any path with this very page, so it must be JSON too.
    if (answer?.ok && (await answer.json().catch(() => null))) return folder;
    if (folder.pathname === "/") return null;
  }
}

findHome().then((home) => {
  for (const link of home ? document.querySelectorAll("a[data-path]") : []) {
    link.setAttribute("href", `${home}${link.getAttribute("data-path")}`);
  }
});
