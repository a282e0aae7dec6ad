// Paints the HTML that Python draws and reports what was pressed. It knows no game.
//
//   data-do, data-value   pressing this (or submitting this form) sends that action
//   data-change           a form that also sends this action when a field changes
//   data-after            send its action by itself, after so many milliseconds
//   data-moment           sent along, so that Python can drop a press meant for an earlier moment
//   data-key              the element's identity from one painting to the next
//   data-focus            where the focus goes when its element has gone
//   data-arrows           arrow keys move among the buttons inside
//   data-keys             keys that press this button
//   data-card, data-from  glide from where this card was, or from that data-seat
//   data-reveal           scroll into sight on appearing
//   data-anchor           press this, and scroll to it, if the address ends in #anchor

const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Removing the focused element makes the browser lay the page out at once, so that goes last.
let leaving = null;

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // Whether something is open, and a toolbar's tab stop, are the page's own to keep.
  for (const { name } of [...old.attributes]) {
    const ours = name === "open" || (name === "tabindex" && old.parentNode.role === "toolbar");
    if (!ours && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

const identity = (node) =>
  [node.nodeName, node.classList?.[0], node.dataset?.key ?? node.dataset?.do].join();

function morphChildren(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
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
    if (leaving && next === leaving) next = next.nextSibling;
    if (next === node) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function cardPlaces(root) {
  const cards = [...root.querySelectorAll("[data-card]")];
  return new Map(cards.map((card) => [card.dataset.card, [card, card.getBoundingClientRect()]]));
}

function glide(root, before) {
  for (const card of root.querySelectorAll("[data-card]")) {
    const [was, place] = before.get(card.dataset.card) ?? [];
    if (was === card) continue;
    const seat = card.dataset.from && root.querySelector(`[data-seat="${card.dataset.from}"]`);
    const from = place ?? seat?.getBoundingClientRect();
    if (!from) continue;
    const to = card.getBoundingClientRect();
    const x = from.left - to.left + (was ? 0 : (from.width - to.width) / 2);
    card.animate(
      { translate: [`${x}px ${from.top - to.top}px`, "0 0"], opacity: [was ? 1 : 0, 1] },
      { duration: 240, easing: "ease-out" },
    );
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
  if (event.target.matches("input, select, textarea")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const group = event.target.closest("[data-arrows]");
  const shortcut = [...root.querySelectorAll("[data-keys]")]
    .find((button) => button.dataset.keys.split(" ").includes(event.key));
  if (step && group) {
    const buttons = buttonsIn(group);
    buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  } else if (shortcut && !event.target.closest("dialog")) {
    shortcut.click();
  } else {
    return;
  }
  event.preventDefault();
}

function render({ model, el, signal }) {
  if (!document.getElementById("il-art")) {
    document.body.insertAdjacentHTML("beforeend", `<div id="il-art">${model.get("art")}</div>`);
  }
  const root = document.createElement("div");
  root.className = "il panel";
  root.tabIndex = -1;
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the keys
  el.append(root);
  const on = (name, handler, capture) => root.addEventListener(name, handler, { signal, capture });
  const revealed = new WeakSet();
  let timer;

  function send(element, action, form) {
    model.send({
      action,
      value: element.dataset.value ?? "",
      moment: element.closest("[data-moment]")?.dataset.moment ?? "",
      form: form ? Object.fromEntries(new FormData(form)) : {},
    });
  }

  function paint() {
    const focused = root.contains(document.activeElement) && document.activeElement;
    const before = calm.matches || !root.firstChild ? null : cardPlaces(root);
    const fresh = document.createElement("template");
    fresh.innerHTML = model.get("html");
    morphChildren(root, fresh.content);
    leaving?.remove();
    leaving = null;

    const dialog = root.querySelector("dialog");
    if (dialog?.isConnected && !dialog.open) {
      dialog.showModal();
      root.opener = focused;
    }
    if (focused && (focused === root || focused.disabled || focused !== document.activeElement)) {
      const opener = !dialog && root.opener?.isConnected && root.opener;
      const stays = focused !== root && focused.isConnected && !focused.disabled && !dialog && focused;
      const next = (dialog ?? root).querySelector("[data-focus]");
      (opener || stays || next || dialog || root).focus({ preventScroll: true });
      if (!dialog) root.opener = null;
    }
    rove(root);
    if (before) glide(root, before);
    for (const element of root.querySelectorAll("[data-reveal]")) {
      if (!revealed.has(element) && focused) element.scrollIntoView({ block: element.dataset.reveal });
      revealed.add(element);
    }
    clearTimeout(timer);
    const cue = root.querySelector("[data-after]");
    if (cue) timer = setTimeout(() => send(cue, cue.dataset.do), Number(cue.dataset.after));
  }

  on("click", (event) => {
    const pressed = event.target.closest("button[data-do], a[data-do]");
    if (event.target.matches("dialog")) send(event.target, "close"); // its backdrop
    if (!pressed || (pressed.href && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    send(pressed, pressed.dataset.do, pressed.form);
  });
  on("submit", (event) => {
    event.preventDefault();
    send(event.target, event.target.dataset.do, event.target);
  });
  on("input", ({ target: { form } }) => form?.dataset.change && send(form, form.dataset.change, form));
  on("cancel", (event) => {
    if (!event.target.matches("dialog")) return;
    event.preventDefault();
    send(event.target, "close");
  }, true);
  on("keydown", (event) => onKey(root, event));
  on("focusin", () => rove(root));
  signal.addEventListener("abort", () => clearTimeout(timer));

  // The app's page listens, and shows a banner while the kernel is out of reach.
  model.widget_manager.kernel?.connectionStatusChanged.connect((_, status) => {
    window.dispatchEvent(new CustomEvent("illusions:connection", { detail: status }));
    if (status === "connected" && !signal.aborted) paint(); // a cue may have been lost
  });
  model.on("change:html", paint);
  paint();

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

export default { render };
