// Dragging, by pointer events, because drag-and-drop events do not fire on phones.
//
//   data-drag    dropping one of its buttons on another sends this action, with both values
//   data-throw   letting go of one of its buttons above it sends this action, with the value

function drag(root, down, send) {
  const held = down.target.closest(":is([data-drag], [data-throw]) button:enabled");
  if (!held || down.button || !down.isPrimary) return;
  const group = held.closest("[data-drag], [data-throw]");
  const picture = pictureOf(held);
  const done = new AbortController();
  const listen = (name, handler) => addEventListener(name, handler, { signal: done.signal });
  let moved = false;
  listen("pointermove", ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    moved ||= Math.hypot(x, y) > 12;
    if (!moved) return;
    held.style.zIndex = 5;
    picture.style.transform = `translate(${x}px, ${y}px)`;
  });

  function putBack() {
    const { transform } = picture.style;
    for (const each of [held, picture]) each.removeAttribute("style");
    if (transform) fly(picture, { transform: [transform, "none"] });
  }

  function end({ type, clientX, clientY }) {
    done.abort();
    if (!moved) return;
    root.dragged = true; // the click that follows is no tap
    setTimeout(() => { root.dragged = false; });
    const others = [...group.querySelectorAll("button:enabled")].filter((button) => button !== held);
    const under = document.elementsFromPoint(clientX, clientY).find((each) => others.includes(each));
    const thrown = clientY < Math.min(group.getBoundingClientRect().top, down.clientY - 40);
    if (type === "pointerup" && group.dataset.drag && under) {
      send(held, group.dataset.drag, { text: under.dataset.value });
    } else if (type === "pointerup" && group.dataset.throw && thrown) {
      if (held.closest(".widget-hbox")) chosen = new Map([[held.dataset.card, placeOf(held)]]);
      send(held, group.dataset.throw);
    } else {
      return putBack();
    }
    // It waits where it was let go, to glide on from there. An unchanged page never repaints.
    setTimeout(putBack, 600);
  }
  listen("pointerup", end);
  listen("pointercancel", end);
}
