// Paints the HTML that Python draws and reports what was pressed. It knows no game.
// It is joined to sound.js, motion.js, drag.js and explain.js, and calls their functions.
//
//   data-do, data-value   pressing this (or submitting this form) sends that action
//   data-change           a form that also sends this action when a field changes
//   data-set              a field that sends this action, with its text, whenever it changes
//   data-enter            a field that sends this action when it gets the focus
//   data-near             sends this action when a pointer, a finger or the focus reaches it
//   data-once             the second half of a double click on this is dropped
//   data-upload           a file input that sends this action, with each file's name, bytes and place
//   data-largest          how many bytes that file may have, if not one megabyte
//   data-arrive           send this action with the address's #fragment, if it starts with data-value
//   data-stays            that fragment stays in the address
//   data-link, data-copy  a field that shows this link in full; a button that copies the field beside it
//   data-print            prints the panel's iframe, or else the page
//   data-links            send this action for any link to a notebook, anywhere on the page
//   data-place            scroll to the top when this changes
//   data-close            what Escape sends in this dialog, if not "close"
//   data-follow           keep in sight within its .follows
//   data-after            send its action by itself, after so many milliseconds
//   data-moment           sent along, so that Python can drop a press meant for an earlier moment
//   data-key              the element's identity from one painting to the next
//   data-focus            where the focus goes when its element has gone
//   data-takes-focus      takes the focus as it appears
//   data-arrows           arrow keys move among the buttons inside
//   data-keys             keys that press this button
//   data-reveal           scroll into sight on appearing
//   data-anchor           press this, and scroll to it, if the address ends in #anchor

const LARGEST_UPLOAD = 2 ** 20;

// Removing the focused element makes the browser lay the page out at once, so that goes last.
let leaving = null;

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  const before = drawnState(old);
  // Whether something is open, and a toolbar's tab stop, are the page's own to keep.
  for (const { name } of [...old.attributes]) {
    const ours = name === "open" || (name === "tabindex" && old.parentNode.matches("[role=toolbar]"));
    if (!ours && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
  if (before !== drawnState(old)) showAsDrawn(old);
}

// Which field this is, and what Python put in it.
function drawnState(node) {
  if (!node.matches("input, textarea, select")) return "";
  return [node.name, node.dataset.value, node.defaultValue, node.defaultChecked, node.innerHTML].join();
}

// A field that has been used no longer follows its attributes. Only what is being typed stays.
function showAsDrawn(field) {
  if (field.options) {
    field.selectedIndex = Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  } else if (field.matches("[type=radio], [type=checkbox]")) {
    field.checked = field.defaultChecked;
  } else if (!field.matches(":focus")) {
    field.value = field.defaultValue;
  }
}

// A link that others can open, even if this page is at 127.0.0.1 behind a proxy.
function inFull(link) {
  const { publicUrl } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return new URL(link, new URL(location.pathname, publicUrl || location.href));
}

// Only the dialog on top, if there is one, takes keys, focus and cues.
const onTop = (root) => [...root.querySelectorAll("dialog")].at(-1) ?? root;

function follow(element) {
  const box = element.closest(".follows");
  const [inner, outer] = [element, box].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - outer.height / 2;
  }
}

async function copy(button) {
  const field = button.parentNode.querySelector("input");
  field.select();
  // The clipboard is there only on loopback and HTTPS.
  await (navigator.clipboard?.writeText(field.value) ?? Promise.reject())
    .catch(() => document.execCommand("copy"));
  button.textContent = "Copied";
}

const identity = (node) =>
  [node.nodeName, node.classList?.[0], node.dataset?.key ?? node.dataset?.do].join();

function morphChildren(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (node.floating) continue; // the page's own, such as an explanation
    const key = identity(node);
    spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const old = spare.get(identity(node))?.shift();
    if (old) morph(old, node);
    return old ?? node;
  });
  for (const node of [...spare.values()].flat()) {
    if (node.contains(document.activeElement)) leaving = node;
    else node.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    while (next && (next === leaving || next.floating)) next = next.nextSibling;
    if (next === node) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

const buttonsIn = (group) => [...group.querySelectorAll("button:enabled")];

// A toolbar is one stop for the Tab key.
function rove(root) {
  for (const group of root.querySelectorAll("[data-arrows][role=toolbar]")) {
    const buttons = buttonsIn(group);
    const stop = buttons.find((button) => button === document.activeElement)
      ?? group.querySelector("[aria-pressed=true]") ?? group.querySelector("[data-focus]") ?? buttons[0];
    for (const button of buttons) {
      const wanted = button === stop ? 0 : -1;
      if (button.tabIndex !== wanted) button.tabIndex = wanted;
    }
  }
}

function onKey(root, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.stopPropagation(); // or JupyterLab takes the key too, and X cuts the cell
  if (event.target.matches("input, select, textarea")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const group = event.target.closest("[data-arrows]");
  const shortcut = [...onTop(root).querySelectorAll("[data-keys]")]
    .find((button) => button.dataset.keys.split(" ").includes(event.key));
  // Someone who plays by pointer never meant to put the focus among the cards.
  if (["Tab", "Enter", " "].includes(event.key)) root.pointing = false;
  if (step && group && !(root.pointing && shortcut)) {
    const buttons = buttonsIn(group);
    buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  } else if (shortcut) {
    shortcut.click();
  } else {
    return;
  }
  event.preventDefault();
}

function installArt(assets) {
  for (const [name, art] of Object.entries(assets.get("art"))) {
    if (document.getElementById(`il-art-${name}`)) continue;
    document.body.insertAdjacentHTML("beforeend", `<div id="il-art-${name}">${art}</div>`);
  }
}

export function render({ model, el, signal }, assets) {
  assets.off("change:art", installArt).on("change:art", installArt);
  installArt(assets);
  const root = document.createElement("div");
  root.className = "il panel";
  root.tabIndex = -1;
  el.classList.add("il-widget");
  el.append(root);
  const on = (name, handler, capture) => root.addEventListener(name, handler, { signal, capture });
  const revealed = new WeakSet();
  const openers = []; // for each open dialog, what had the focus before it
  let timer;
  let once = false;
  let covered = false;

  function send(element, action, form = {}) {
    model.send({
      action,
      value: element.dataset.value ?? "",
      moment: element.closest("[data-moment]")?.dataset.moment ?? "",
      form: form instanceof HTMLFormElement ? Object.fromEntries(new FormData(form)) : form ?? {},
    });
  }

  function paint() {
    const focused = root.contains(document.activeElement) && document.activeElement;
    const before = root.firstChild && stock(onTop(root));
    const restorePlace = holdPlace(root);
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    morphChildren(root, fresh.content);
    leaving?.remove();
    restorePlace(leaving);
    leaving = null;
    // A choice that Python refused is drawn as before, so patching does not take it back.
    root.querySelectorAll("[data-set]:is(select, [type=radio], [type=checkbox])").forEach(showAsDrawn);

    const dialogs = [...root.querySelectorAll("dialog")];
    let opener = openers.splice(dialogs.length)[0];
    // A menu has closed since, so its own button takes the focus.
    if (opener && !opener.offsetParent) opener = opener.closest(".more-tools")?.previousElementSibling ?? opener;
    for (const [depth, dialog] of dialogs.entries()) {
      if (dialog.isConnected && !dialog.open) dialog.showModal();
      if (depth >= openers.length) openers.push(focused);
    }
    const top = dialogs.at(-1) ?? root;
    // A cover looks like a page, so in the app the browser's Back button leaves it too.
    if (covered !== dialogs.some((dialog) => dialog.matches(".cover")) && document.body.dataset.app) {
      covered = !covered;
      if (covered) history.pushState({ covered }, "");
      else if (history.state?.covered) history.back();
    }
    if (focused && (focused === root || focused.disabled || focused !== document.activeElement)) {
      const usable = (each) => each && each !== root && top.contains(each) && !each.disabled;
      const next = [opener, focused, top.querySelector("[data-focus]")].find(usable);
      (next ?? top).focus({ preventScroll: true });
    }
    for (const field of root.querySelectorAll("[data-link]")) {
      field.value = inFull(field.dataset.link);
    }
    top.querySelectorAll("[data-follow]").forEach(follow);
    rove(root);
    move(top, before);
    showSound();
    for (const element of root.querySelectorAll("[data-reveal], [data-takes-focus]")) {
      const isNew = (focused || element.closest("dialog")) && !revealed.has(element);
      if (isNew && element.dataset.reveal) element.scrollIntoView({ block: element.dataset.reveal });
      else if (isNew) element.focus();
      revealed.add(element);
    }
    showWhole(root, focused);
    const place = root.querySelector("[data-place]")?.dataset.place;
    if (place !== root.place) scrollTo(0, 0);
    root.place = place;
    clearTimeout(timer);
    const cue = top.querySelector("[data-after]");
    if (cue) timer = setTimeout(() => send(cue, cue.dataset.do), Number(cue.dataset.after));
  }

  on("click", (event) => {
    if (root.dragged) return;
    explain(event.target.closest(".term, [role=img][title]:not(button *)"));
    const pressed = event.target.closest("button[data-do], a[data-do]");
    if (event.target.matches("dialog.paper")) send(event.target, "close"); // its backdrop
    if (event.target.matches("[data-print]")) (root.querySelector("iframe")?.contentWindow ?? window).print();
    if (event.target.matches("[data-onward]")) goOnward(event.target);
    if (event.target.matches("[data-copy]")) copy(event.target);
    if (!pressed || (pressed.href && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    if (once && event.detail > 1) return;
    once = "once" in pressed.dataset;
    if (pressed.closest(".widget-hbox")) noteChosen(root);
    send(pressed, pressed.dataset.do, pressed.form);
  });
  on("submit", (event) => {
    event.preventDefault();
    send(event.target, event.target.dataset.do, event.target);
  });
  on("input", ({ target, target: { form } }) => {
    if (target.dataset.set) send(target, target.dataset.set, { text: target.value });
    else if (form?.dataset.change) send(form, form.dataset.change, form);
  });
  on("change", async ({ target }) => {
    if (!target.dataset.upload) return;
    for (const [place, file] of [...target.files].entries()) {
      const reader = new FileReader();
      // One byte more is enough for Python to see that the file is too large.
      reader.readAsDataURL(file.slice(0, Number(target.dataset.largest ?? LARGEST_UPLOAD) + 1));
      await new Promise((resolve) => { reader.onloadend = resolve; });
      send(target, target.dataset.upload, { name: file.name, bytes: reader.result?.split(",")[1] ?? "", place });
    }
    target.value = ""; // so that the same file, once mended, can be chosen again
  });
  on("cancel", (event) => {
    if (!event.target.matches("dialog")) return;
    event.preventDefault();
    const typing = event.target.matches(".cover") && document.activeElement.matches("input, textarea");
    if (typing) event.target.focus();
    else send(event.target, event.target.dataset.close ?? "close");
  }, true);
  // A browser lets a page refuse only so many Escapes, but whether a dialog is open is Python's to say.
  on("close", ({ target }) => target.matches("dialog") && target.isConnected && target.showModal(), true);
  addEventListener("popstate", () => {
    const cover = root.querySelector(".cover");
    if (!cover || history.state?.covered) return;
    history.pushState({ covered }, ""); // it may stay, one step further back
    send(cover, cover.dataset.close);
  }, { signal });
  on("pointerdown", (event) => {
    root.pointing = true;
    drag(root, event, send);
  });
  on("keydown", (event) => onKey(root, event));
  addEventListener("keydown", (event) => event.target.matches(".page-stage") && onKey(root, event), { signal });
  on("focusin", ({ target }) => {
    rove(root);
    if (target.dataset.enter) send(target, target.dataset.enter);
  });
  for (const name of ["pointerover", "focusin"]) {
    on(name, ({ target }) => target.dataset.near && send(target, target.dataset.near));
  }
  signal.addEventListener("abort", () => clearTimeout(timer));

  model.widget_manager.kernel?.connectionStatusChanged.connect((_, status) => {
    if (status === "connected" && !signal.aborted) paint(); // a cue may have been lost
  });
  model.on("change:html", paint);
  paint();

  addEventListener("click", (event) => {
    const [bar, link] = [root.querySelector("[data-links]"), event.target.closest("a[href*='.ipynb']")];
    if (!bar || !link || event.defaultPrevented) return;
    event.preventDefault();
    send(bar, bar.dataset.links, { text: link.getAttribute("href") });
  }, { signal });

  function arrive() {
    const door = root.querySelector("[data-arrive]");
    if (!door || !location.hash.startsWith(door.dataset.value)) return;
    send(door, door.dataset.arrive, { text: location.hash });
    if ("stays" in door.dataset) return;
    history.replaceState(null, "", location.pathname + location.search); // or a reload would undo later work
  }
  addEventListener("hashchange", arrive, { signal });
  arrive();

  // Voila shows its cells a moment after it renders them.
  const anchor = root.querySelector(`[data-anchor="${CSS.escape(location.hash.slice(1))}"]`);
  const arrival = new IntersectionObserver(() => {
    if (!anchor.offsetParent) return;
    arrival.disconnect();
    anchor.focus({ preventScroll: true });
    anchor.click();
  }, { rootMargin: "100000px" });
  if (anchor) arrival.observe(anchor);
}
