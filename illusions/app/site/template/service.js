// Keeps one whole build, so that the site works with no network. The build puts BUILD and FILES above.

const ROOT = self.registration.scope;
const CACHE = `${ROOT} ${BUILD}`; // two sites may share a host
const addressOf = (name) => ROOT + name.split("/").map(encodeURIComponent).join("/");
const KEPT = new Set(Object.keys(FILES));

async function isWhole(name, response) {
  if (!response.ok) return false;
  if (!FILES[name]) return (await response.text()).includes(BUILD);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[name];
}

// What is on this device already is tried first.
async function fetchWhole(name) {
  const address = addressOf(name);
  for (const source of [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })]) {
    const response = await source();
    // A copy, since a page cannot be answered with a response that was redirected.
    if (response && await isWhole(name, response.clone())) return new Response(await response.blob(), response);
  }
  throw new Error(`${name} is missing, or is from another build`);
}

// All or nothing. If the host has only half of a new build, the old one stays, and a later visit tries again.
async function install() {
  const files = await Promise.all([...KEPT].map(async (name) => [addressOf(name), await fetchWhole(name)]));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

// Another tab may be in the middle of something, so it takes a press to replace the build under it.
addEventListener("message", (event) => event.waitUntil((async () => {
  const all = await self.clients.matchAll({ includeUncontrolled: true });
  if (event.data === "now" || all.filter(({ url }) => url.startsWith(ROOT)).length <= 1) self.skipWaiting();
})()));

addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/s, "");
  if (!path.startsWith(ROOT)) return;
  let name = decodeURIComponent(path.slice(ROOT.length)) || "index.html";
  if (KEPT.has(`${name}.html`)) name += ".html"; // some hosts drop the ending
  const [, page, mailed] = name.match(/^(.*)\.(?:ipynb\/?|(?:ipynb|html)(#.*))$/s) ?? [];
  if (KEPT.has(`${page}.html`)) {
    event.respondWith(Response.redirect(addressOf(`${page}.html`) + (mailed ?? "")));
  } else if (KEPT.has(name)) {
    event.respondWith(caches.match(addressOf(name), { cacheName: CACHE, ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
