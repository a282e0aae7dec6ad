// Moves what has changed from one painting to the next. illusions/core/motion.py names the parts:
//
//   data-card             glides from where it was, or else from the spot that data-from names
//   data-to               when it is no longer drawn, it leaves for this spot
//   data-piece            when this name is new, it flies from data-from and shows its data-effect
//   data-wait             milliseconds to wait first
//   data-scope            when this changes, all that is inside is other things, and nothing moves
//   data-spot, data-seat  places to come from and go to
//
// The page is always painted as it will end up, so a press never waits. Only transforms and
// opacity change, which costs no layout.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const MOVE = { duration: 200, easing: "cubic-bezier(.2, .6, .3, 1)", fill: "backwards" };
const DEAL_STEP = 35;

// Keyframes, milliseconds and sound.
const EFFECTS = {
  arrive: [{ opacity: [0, 1, 1], scale: [0.3, 1.3, 1] }, 240, "tick"],
  count: [{ scale: [1, 1.35, 1] }, 240],
  light: [{ opacity: [0, 1, 0], scale: [0.96, 1.03, 1.06] }, 700, "chime"],
  rise: [{ translate: ["0 0", "0 -22px", "0 -22px", "0 0"], scale: [1, 1.1, 1.1, 1] }, 500, "magic"],
  turn: [{ scale: ["1 1", "0 1.1", "1 1"] }, 400, "magic"],
  sway: [{ rotate: ["0deg", "-12deg", "9deg", "0deg"] }, 400, "magic"],
  vanish: [[{ opacity: 1, scale: 1 }, { opacity: 0, scale: 1.35 }, { opacity: 0, scale: 1 }, {}], 600, "magic"],
  right: [{ scale: [0.96, 1.02, 1] }, 240, "chime"],
  wrong: [{ translate: ["0 0", "-6px 0", "5px 0", "0 0"] }, 240, "thud"],
};

let chosen = new Map(); // the cards picked at the last press, which another panel may draw next

// A button stays where it can be pressed, and only its picture moves.
const pictureOf = (card) => (card.matches("button") && card.firstElementChild) || card;
const placeOf = (card) => pictureOf(card).getBoundingClientRect();
const scopeOf = (element) => element.closest("[data-scope], .stage, dialog");
const inSight = ({ top, bottom, width }) => width > 0 && bottom > 0 && top < innerHeight;

function noteChosen(root) {
  const cards = [...root.querySelectorAll("[data-card][aria-pressed=true]")];
  chosen = new Map(cards.map((card) => [card.dataset.card, placeOf(card)]));
}

// What is drawn now, for `move` to compare with.
function stock(top) {
  const scopes = new Map();
  for (const scope of [top, ...top.querySelectorAll("[data-scope], .stage")]) {
    scopes.set(scope, { key: scope.dataset.scope, pieces: new Set() });
  }
  for (const piece of top.querySelectorAll("[data-piece]")) {
    scopes.get(scopeOf(piece))?.pieces.add(piece.dataset.piece);
  }
  const cards = [...top.querySelectorAll("[data-card]")].map((element) => {
    const { card: name, to } = element.dataset;
    return { element, name, to, place: placeOf(element), stage: element.closest(".stage") };
  });
  return { scopes, cards };
}

// Widgets that share a notebook cell share their spots.
function findSpot(top, name) {
  if (name === undefined) return null;
  const wanted = ["spot", "seat", "card"].map((kind) => `[data-${kind}="${CSS.escape(name)}"]`).join();
  const near = top.querySelector(wanted) ? top : top.closest(".widget-hbox") ?? top;
  const places = [...near.querySelectorAll(wanted)].map((each) => each.getBoundingClientRect());
  return places.findLast(inSight) ?? null;
}

// The transform that puts something at `place` onto `other`.
function onto(place, other, scale = other.width / place.width) {
  const x = other.left - place.left + (other.width - place.width) / 2;
  const y = other.top - place.top + (other.height - place.height) / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

const shrunk = (place, spot) => Math.min(1, Math.max(0.3, spot.height / place.height));

// Each step reads the page and returns what to do, so that the page is laid out only once.

function glide(top, card, before) {
  const name = card.dataset.card;
  const namesakes = before.cards.filter((each) => each.name === name && each.stage?.isConnected);
  const was = namesakes.find((each) => each.element === card) ?? namesakes[0];
  const picture = pictureOf(card);
  const stays = was?.element === card;
  if (stays && picture.getAnimations().length) return null;
  const place = placeOf(card);
  const from = was?.place ?? (card.dataset.from && chosen.get(name));
  if (!place.width) return null;
  if (from?.width) {
    if (Math.hypot(from.left - place.left, from.top - place.top) < 16) return null;
    return () => {
      fly(picture, { transform: [onto(place, from), "none"] });
      if (!stays) sound("card");
    };
  }
  if (!card.dataset.from || !isOld(card, before)) return null;
  const spot = findSpot(top, card.dataset.from) ?? place;
  return () => {
    fly(picture, { transform: [onto(place, spot, shrunk(place, spot)), "none"], opacity: [0, 1, 1] });
    sound("card");
  };
}

function leave(top, { element, name, to, place, stage }) {
  const stillDrawn = top.querySelector(`[data-card="${CSS.escape(name)}"]`);
  const spot = !stillDrawn && stage?.isConnected && !element.isConnected && findSpot(top, to);
  if (!spot) return null;
  const corner = stage.getBoundingClientRect();
  return () => {
    const ghost = Object.assign(document.createElement("div"), { className: "flying", floating: true });
    ghost.setAttribute("aria-hidden", "true");
    ghost.style.cssText = `--card: ${place.width}px; left: ${place.left - corner.left}px; top: ${place.top - corner.top}px`;
    ghost.append(element.firstElementChild);
    stage.append(ghost);
    const frames = { transform: ["none", onto(place, spot, shrunk(place, spot))], opacity: [1, 1, 1, 0.4] };
    const flight = ghost.animate(frames, { duration: 280, easing: "ease-in-out" });
    flight.onfinish = flight.oncancel = () => ghost.remove();
    sound("sweep");
  };
}

function appear(top, piece) {
  const { effect, from, wait } = piece.dataset;
  const delay = Number(wait ?? 0);
  if (effect === "deal") return deal(piece);
  const spot = !piece.dataset.card && findSpot(top, from);
  const place = spot && piece.getBoundingClientRect();
  return () => {
    if (place?.width) {
      fly(piece, { transform: [onto(place, spot, 1.3), "none"], opacity: [0, 1, 1, 1] }, delay);
      sound("tick", delay);
    } else if (effect) {
      const [frames, duration, tone] = EFFECTS[effect];
      fly(piece, frames, delay, { duration, easing: "ease-in-out" });
      sound(tone, delay);
    }
  };
}

// From a deck above the middle of the hand.
function deal(hand) {
  const { left, top, width } = hand.getBoundingClientRect();
  const deck = { left, top: top - 130, width, height: 0 };
  const cards = [...hand.querySelectorAll(".slot")].map((card) => [pictureOf(card), placeOf(card)]);
  return () => cards.forEach(([picture, place], nth) => {
    fly(picture, { transform: [onto(place, deck, 0.5), "none"], opacity: [0, 1, 1] }, nth * DEAL_STEP);
    if (nth % 2 === 0) sound("card", nth * DEAL_STEP);
  });
}

function fly(element, frames, delay = 0, timing = {}) {
  if (!calm.matches) element.animate(frames, { ...MOVE, delay, ...timing });
}

function isOld(element, before) {
  const scope = scopeOf(element);
  return before.scopes.has(scope) && before.scopes.get(scope).key === scope.dataset.scope;
}

// Without `before`, as when a page opens, only a table deals its cards.
function move(top, before) {
  const pieces = [...top.querySelectorAll(before ? "[data-piece]" : ".table [data-effect=deal]")];
  const isNew = (piece) => {
    if (!before || !isOld(piece, before)) return piece.dataset.effect === "deal";
    return !before.scopes.get(scopeOf(piece)).pieces.has(piece.dataset.piece);
  };
  const fresh = pieces.filter(isNew);
  const dealt = (card) => fresh.includes(card.closest("[data-effect=deal]"));
  const cards = before ? [...top.querySelectorAll("[data-card]")].filter((card) => !dealt(card)) : [];
  const gone = before && !calm.matches ? before.cards.filter(({ to }) => to) : [];
  const steps = [
    ...cards.map((card) => glide(top, card, before)),
    ...gone.map((card) => leave(top, card)),
    ...fresh.map((piece) => appear(top, piece)),
  ];
  for (const step of steps) step?.();
}
