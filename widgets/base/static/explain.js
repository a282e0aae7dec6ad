// Shows the title of a .term or a picture when it is pressed, since a phone has no tooltips.

let explaining = null; // the term, and its bubble

function stopExplaining() {
  explaining?.bubble.remove();
  explaining = null;
}

function explain(term) {
  const again = term === explaining?.term;
  stopExplaining();
  if (!term || again) return;
  const host = term.closest("dialog, .panel");
  const bubble = Object.assign(document.createElement("p"), { className: "bubble", floating: true });
  bubble.setAttribute("role", "status");
  host.append(bubble);
  bubble.textContent = term.title;
  explaining = { term, bubble };

  const [room, label] = [host, term].map((each) => each.getBoundingClientRect());
  bubble.style.maxWidth = `${Math.min(320, room.width - 16)}px`;
  const { left, top, width, height } = bubble.getBoundingClientRect();
  const x = Math.max(room.left + 8, Math.min(label.left + (label.width - width) / 2, room.right - 8 - width));
  // Above, where the finger does not hide it, if there is room.
  const above = label.top - height - 6;
  const y = above >= Math.max(0, room.top) ? above : label.bottom + 6;
  bubble.style.translate = `${x - left}px ${y - top}px`;
}

addEventListener("pointerdown", ({ target }) => explaining?.term.contains(target) || stopExplaining(), true);
addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) || stopExplaining(), true);
addEventListener("scroll", stopExplaining, true);
