// Moves from page to page in one document, so that Python starts only once.
import { Coach } from "./coach.js";
import { notice } from "./notices.js";
import { keepForOffline, takeAnyUpdate } from "./offline.js";
import { Widgets, addArt } from "./widgets.js";

const ROOT = new URL("..", import.meta.url);
const KEEP_IT = "To keep your work, download a backup from the home page before you close this tab.";
const UNSAVED = {
  refused: `This browser does not let the site save anything. ${KEEP_IT}`,
  full: `This device has no room left, so your work is not being saved. Free some space. ${KEEP_IT}`,
  overtaken: `This tab could not save, and another has saved since. Go on in that one. ${KEEP_IT}`,
};
const byId = (id) => document.getElementById(id);
const settings = JSON.parse(byId("settings").textContent);
const worker = new Worker(new URL("page_worker.js", import.meta.url), { type: "module" });
const coach = new Coach(settings, (news) => worker.postMessage(news));
const scrolled = new Map(); // by page, for the way back

let showing = pageAt(location);
let widgets = null; // those of the page on show, once it is live
let ticket = 0; // of the page that was last asked for
let opened = () => {};
let isReady = false;
let askedToPersist = false;

// The name of the notebook that an address of this site stands for.
function pageAt({ origin, pathname, search }) {
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return null;
  const name = decodeURIComponent(pathname.slice(ROOT.pathname.length)).replace(/\.(html|ipynb)$/, "");
  if (name === "made") return decodeURIComponent(search.slice(1));
  return name === "" || name === "index" ? "home" : name;
}

function addressOf(page) {
  const name = encodeURIComponent(page);
  return new URL(settings.pages.includes(page) ? `${name}.html` : `made.html?${name}`, ROOT).href;
}

// Resolves with what to draw, unless another page is asked for first.
function open(page) {
  worker.postMessage({ kind: "open", page, ticket: ++ticket });
  return new Promise((resolve) => { opened = resolve; });
}

function showTrouble(text, label, address) {
  const main = Object.assign(document.createElement("main"), { id: "trouble" });
  main.append(Object.assign(document.createElement("h1"), { textContent: text }));
  main.append(Object.assign(document.createElement("a"), { textContent: label, href: address ?? "" }));
  byId("page").replaceChildren(byId("navigation"), main);
  byId("starting")?.remove();
}

function draw({ trouble, title, states, cells, over }) {
  if (trouble) return showTrouble(trouble, "Go to the home page", "home.ipynb");
  const live = byId("rendered_cells");
  document.title = title;
  widgets = new Widgets((widget, message) => worker.postMessage({ kind: "press", widget, message }));
  widgets.update(states);
  for (const [number, shown] of Object.entries(cells)) {
    const cell = live.querySelector(`[cell-index="${number}"]`);
    for (const id of shown) widgets.draw(id, cell);
    cell.hidden = !shown.length;
  }
  widgets.draw(over, live);
  dispatchEvent(new Event("illusions:drawn"));
}

async function go(page, hash, isNew) {
  const address = addressOf(page);
  const [opening, mine] = [open(page), ticket];
  const html = await fetch(address).then((response) => response.text(), () => "");
  const next = new DOMParser().parseFromString(html, "text/html");
  if (mine !== ticket) return;
  const frame = next.getElementById("page");
  if (frame?.dataset.build !== settings.build) {
    // The host has a newer build, or is out of reach.
    if (isNew) history.pushState(null, "", address + hash);
    return location.reload();
  }
  const news = isReady && await opening;
  scrolled.set(showing, scrollY);
  widgets?.leave();
  widgets = null;
  if (isNew) history[address + hash === location.href ? "replaceState" : "pushState"](null, "", address + hash);
  showing = page;
  document.title = next.title;
  document.body.className = next.body.className;
  document.documentElement.classList.toggle("previewing", !news);
  if (news) {
    next.getElementById("preview").remove();
    next.getElementById("rendered_cells").style.display = "";
  }
  byId("page").replaceWith(frame);
  scrollTo(0, 0);
  if (news) draw(news);
  else holdThePlace();
  byId("rendered_cells")?.focus({ preventScroll: true });
  if (isNew) byId(hash.slice(1))?.scrollIntoView();
  else scrollTo(0, scrolled.get(page) ?? 0);
  if (!news) draw(await opening);
}

const handlers = {
  progress({ share }) {
    // The last tenth is Python's start, which cannot be measured.
    byId("starting")?.firstChild.setAttribute("value", 0.9 * share);
  },
  news({ news, ticket: answers, unsaved, hasSaved }) {
    const { art = {}, ...rest } = JSON.parse(news);
    addArt(art);
    if (answers === ticket) opened(rest);
    else if (!answers) widgets?.update(rest.states);
    notice("unsaved", UNSAVED[unsaved]);
    if (!isReady) {
      isReady = true;
      byId("starting").remove();
      keepForOffline(ROOT);
    }
    // Or a browser that is short of room may throw the learner's work away.
    if (hasSaved && !answers && !askedToPersist) askedToPersist = navigator.storage?.persist?.().catch(() => {}) ?? true;
  },
  job: (job) => coach.add(job),
  cancel: ({ number }) => coach.cancel(number),
  broken({ cause }) {
    console.error(cause);
    worker.terminate();
    worker.onmessage = null;
    const why = isReady ? "Something went wrong on our side. What was saved is safe." : "The site could not start. Check your connection, and that your browser is up to date.";
    showTrouble(why, "Try again");
    byId("trouble").lastChild.onclick = (event) => {
      event.preventDefault();
      location.reload();
    };
  },
};
worker.onmessage = ({ data }) => handlers[data.kind](data);
worker.onerror = ({ message }) => handlers.broken({ cause: message });

addEventListener("click", (event) => {
  const link = event.target.closest("a[href*='.ipynb']");
  const page = link && pageAt(link);
  if (!page || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || !worker.onmessage) return;
  event.preventDefault();
  const citesARule = /(^|-)rules$/.test(page) && link.hash && link.target && !link.closest("dialog .listing");
  if (citesARule && widgets) worker.postMessage({ kind: "rule", page, rule: link.hash.slice(1) });
  else go(page, link.hash, true);
});
addEventListener("popstate", () => pageAt(location) === showing || go(pageAt(location), location.hash, false));

worker.postMessage({ kind: "start", settings });
open(showing).then(draw);
takeAnyUpdate();
