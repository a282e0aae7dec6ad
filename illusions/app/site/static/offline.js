// Has the service worker keep the site on this device, and brings in a new build.
import { notice } from "./notices.js";

const workers = navigator.serviceWorker;

// As the page opens, when a reload costs nothing.
export async function takeAnyUpdate() {
  if (!workers?.controller) return;
  (await workers.getRegistration())?.waiting?.postMessage("if alone");
}

// Once the page works, so that this does not slow its download.
export async function keepForOffline(root) {
  if (!isSecureContext) {
    notice("offline", "This address does not start with https, so the site works only while you are online.");
    return;
  }
  const registration = await workers?.register(new URL("service.js", root)).catch(() => null);
  if (!registration) return; // as in some private windows, or with no network
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    const update = () => registration.waiting?.postMessage("now");
    notice("update", "A new version is ready. Your progress and games are kept.", "Update", update);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // From a home screen the page may go unloaded for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  if (workers.controller) look();
}

// The old build's files have gone, so no tab may go on with it.
let controlled = Boolean(workers?.controller);
workers?.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = true;
});
