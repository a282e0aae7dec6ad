// Keeps the page where the learner is, and moves it on when they ask.
//
//   data-whole    when this changes, bring all of the element into sight, or as much as fits
//   data-opens    do that also when the page opens
//   data-steady   its foot stays where it is: it never shrinks, and it grows upwards
//   data-onward   pressing this scrolls to the next part of the notebook

const gently = () => (calm.matches ? "auto" : "smooth");

// The page itself in the app, and a box of its own in JupyterLab.
function scrollerOf(element) {
  let box = element.parentElement;
  const scrolls = () => box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY);
  while (box !== document.body && !scrolls()) box = box.parentElement;
  return box === document.body ? document.scrollingElement : box;
}

function sightOf(scroller) {
  return scroller === document.scrollingElement ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
}

// Call before a painting, and call the result after it. A browser holds the page by an element of
// its own choosing. When the focused part is replaced, the old and the new one are both there for
// a moment, and the browser may hold on to the new one and so leap back by the height of the old.
function holdPlace(root) {
  const used = document.activeElement?.closest(".il.panel");
  if (!used || used.querySelector("dialog")) return () => {};
  const top = used.getBoundingClientRect().top;
  const steady = root.querySelector("[data-steady]");
  if (steady) steady.was = steady.getBoundingClientRect();
  return (replaced) => {
    if (steady) steady.style.minHeight = `${steady.was.height}px`;
    // Within a long page, the browser knows better what is being read.
    if (!replaced && !used.querySelector(".piece")) return;
    const slip = used.getBoundingClientRect().top - top;
    if (Math.abs(slip) >= 1) scrollerOf(used).scrollTop += slip;
  };
}

// Scrolls on until its bottom is in sight, or its top is at the top.
function bringUp(element) {
  const scroller = scrollerOf(element);
  const [box, sight] = [element.getBoundingClientRect(), sightOf(scroller)];
  const top = Math.min(box.bottom - sight.bottom, box.top - sight.top);
  if (top > 0) scroller.scrollBy({ top, behavior: gently() });
}

function showWhole(root, inUse) {
  for (const element of root.querySelectorAll("[data-whole]")) {
    const before = element.shown;
    element.shown = element.dataset.whole;
    if (before === undefined && "opens" in element.dataset) openAt(element);
    if (before === undefined || before === element.shown || !inUse) continue;
    const scroller = scrollerOf(element);
    if (element.was?.bottom <= sightOf(scroller).bottom) {
      scroller.scrollTop += element.getBoundingClientRect().bottom - element.was.bottom;
    }
    bringUp(element);
  }
}

// Only in the app, and only if the learner has not scrolled by the time that it shows.
function openAt(element) {
  if (!document.body.dataset.app) return;
  const watch = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    watch.disconnect();
    if (scrollY === 0) bringUp(element);
  });
  watch.observe(element);
}

// To the exercises, or else to the prose that introduces the next widget.
function goOnward(button) {
  const cell = button.closest(".jp-Cell, .at-paper > *") ?? button;
  const after = (each) => cell.compareDocumentPosition(each) === Node.DOCUMENT_POSITION_FOLLOWING;
  const page = button.closest(".jp-Notebook") ?? document;
  const next = [...page.querySelectorAll(".il.panel")].find(after);
  const prose = [...page.querySelectorAll(".jp-RenderedMarkdown")].find(after);
  const stop = next?.querySelector(".quiz, .stage.table") ?? prose ?? next;
  next?.focus({ preventScroll: true });
  stop?.scrollIntoView({ block: "start", behavior: gently() });
}
