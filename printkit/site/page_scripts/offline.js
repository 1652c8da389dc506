// In every page: has the phone keep the whole site, and looks for a newer one.

const worker = document.documentElement.dataset.worker;
if (worker && "serviceWorker" in navigator && location.protocol !== "file:") {
  navigator.serviceWorker
    .register(worker, { updateViaCache: "none" })
    .then((registration) => registration.update())
    .catch(() => {}); // no signal, or storage is blocked: the page works all the same
  navigator.serviceWorker.ready.then(() => {
    document.getElementById("offline-ready")?.removeAttribute("hidden");
  });
}
