// Puts the live page in the preview's place, within one frame, once all its widgets are drawn.
// A button that was pressed meanwhile is then pressed for real.
function holdThePlace() {
  const preview = document.getElementById("preview");
  const CONTROLS = "a[href], button, summary, .term";
  const PATIENCE = 120; // frames to wait for a panel that the preview has and the page has not
  let pressed;
  document.documentElement.classList.add("previewing");

  // A link brings its own content, and the usual first picture would look as if it had failed.
  if (/^#[a-z]\d+=/.test(location.hash)) {
    preview.querySelector(".cells").innerHTML = '<p class="opening">Opening your link…</p>';
  }

  // What is typed or chosen now could not be kept.
  for (const field of preview.querySelectorAll("input, select, textarea")) field.inert = true;

  preview.addEventListener("submit", (event) => event.preventDefault());
  preview.addEventListener("click", (event) => {
    const control = event.target.closest("button, a[data-do], .term, form, label, .control-to-come");
    if (!control || event.target.closest("a[href]:not([data-do]), summary")) return;
    event.preventDefault();
    pressed?.classList.remove("kept");
    pressed = control.matches(CONTROLS) ? control : null;
    pressed?.classList.add("kept");
    document.getElementById("getting-ready").textContent = "One moment: this page is getting ready…";
  });

  // The same control on the live page, if it is there.
  function twin(control) {
    const cell = control?.closest("[data-cell]");
    if (!cell) return null;
    const name = (each) => [each.tagName, each.href, each.dataset.do, each.dataset.value, each.textContent].join();
    const alike = (within) => [...within?.querySelectorAll(CONTROLS) ?? []].filter((each) => name(each) === name(control));
    return alike(document.querySelector(`[cell-index="${cell.dataset.cell}"]`))[alike(cell).indexOf(control)];
  }

  function takeOver(live) {
    const [focus, press] = [document.activeElement, pressed].map(twin);
    const opened = [...preview.querySelectorAll("details[open] > summary")].map(twin);
    for (const summary of opened) summary?.parentNode.setAttribute("open", "");
    const [x, y] = [scrollX, scrollY];
    preview.remove();
    document.documentElement.classList.remove("previewing");
    document.getElementById("loading")?.remove();
    live.style.display = "";
    if (scrollY !== y) scrollTo(x, y); // or a scroll that is under way would stop
    // The reader has seen all this arrive already.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    focus?.focus({ preventScroll: true });
    press?.click();
  }

  let holding = false; // a press that began on the preview must end on it
  addEventListener("pointerdown", () => { holding = true; }, true);
  for (const name of ["pointerup", "pointercancel", "contextmenu"]) {
    addEventListener(name, () => setTimeout(() => { holding = false; }), true);
  }

  addEventListener("illusions:drawn", function look(_, frames = 0) {
    if (!preview.isConnected) return; // the site has gone on to another page
    const live = document.getElementById("rendered_cells");
    const panels = (within) => within.querySelectorAll(".il.panel > .body").length;
    const lacking = panels(live) < panels(preview) || live.querySelector(".il-widget:empty");
    if ((lacking || holding) && frames < PATIENCE) requestAnimationFrame(() => look(_, frames + 1));
    else takeOver(live);
  }, { once: true });
}
