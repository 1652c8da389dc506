// The service worker: the whole site with no signal, and the newest pages with one.

/// <reference lib="webworker" />

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Record<string, string>} each path's checksum, filled in when the site is written */
const FILES = {};
const HOME = scope.registration.scope;
const CACHE = `printkit:${HOME}`;
const PATIENCE = 2500; // ms: a hall's weak signal must not hold a page up
const AT_ONCE = 6;

/** @param {string} path with its checksum, which also gets past a host's own cache */
const address = (path) => `${HOME}${path}?v=${FILES[path]}`;

async function fetchChanged() {
  const [cache, paths] = [await caches.open(CACHE), Object.keys(FILES)];
  const work = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) {
      if (await cache.match(address(path))) continue;
      const answer = await fetch(address(path), { cache: "no-store" });
      if (!answer.ok) throw new Error(`${path} is missing`); // the next visit tries again
      // A copy, since a page may not be shown from an answer that the host redirected.
      await cache.put(address(path), new Response(await answer.blob(), answer));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await scope.skipWaiting();
}

async function dropOutdated() {
  const [cache, wanted] = [await caches.open(CACHE), new Set(Object.keys(FILES).map(address))];
  for (const request of await cache.keys())
    if (!wanted.has(request.url)) await cache.delete(request);
  await scope.clients.claim();
}

/** @param {Request} request @param {string | undefined} path */
async function respond(request, path) {
  const kept = await caches.match(address(path ?? "404.html"), { cacheName: CACHE });
  // Scripts and pictures get new names when they change.
  if (kept && request.mode !== "navigate") return kept;
  const fresh = fetch(request, { cache: "reload" });
  if (!kept) return fresh;
  const sound = fresh.then((answer) => (path && answer.status >= 400 ? kept : answer));
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => path && setTimeout(resolve, PATIENCE, kept));
  return Promise.race([sound.catch(() => kept), late]);
}

scope.addEventListener("install", (event) => event.waitUntil(fetchChanged()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOutdated()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const asked = request.url.slice(HOME.length).split(/[?#]/)[0];
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((one) =>
    Object.hasOwn(FILES, one),
  );
  if (!path && `${asked}/index.html` in FILES) {
    event.respondWith(Response.redirect(`${HOME}${asked}/`));
  } else if (path || request.mode === "navigate") {
    event.respondWith(respond(request, path));
  }
});
