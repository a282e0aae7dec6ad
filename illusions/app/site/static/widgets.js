// Draws the widgets of one page from their states, and gives panel.js the little that it expects of Jupyter.
import { render } from "./panel.js";

const art = {};
let artChanged;
const assets = { get: () => art, off: () => assets, on: (_, changed) => { artChanged = changed; } };

export function addArt(more) {
  Object.assign(art, more);
  if (Object.keys(more).length) artChanged?.(assets);
}

export class Widgets {
  #states = {};
  #views = new Map(); // by widget: how to update each place where it is drawn
  #leaving = new AbortController();

  constructor(send) {
    this.send = send;
  }

  update(states) {
    Object.assign(this.#states, states);
    for (const id of Object.keys(states)) this.#views.get(id)?.forEach((update) => update());
  }

  draw(id, parent, signal = this.#leaving.signal) {
    const el = parent.appendChild(document.createElement("div"));
    const state = () => this.#states[id];
    const updates = [];
    const onChange = (update) => {
      updates.push(update);
      update();
    };
    onChange(() => state().style === (el.getAttribute("style") ?? "") || el.setAttribute("style", state().style));
    if ("panel" in state()) {
      const model = {
        get: () => state().panel,
        on: (_, paint) => updates.push(paint),
        send: (message) => this.send(id, message),
        widget_manager: {},
      };
      render({ model, el, signal }, assets);
    } else if ("box" in state()) {
      el.className = `widget-box ${state().box}`;
      let inside;
      onChange(() => {
        inside?.abort();
        inside = new AbortController();
        el.replaceChildren();
        for (const child of state().children) this.draw(child, el, inside.signal);
      });
      signal.addEventListener("abort", () => inside.abort());
    } else {
      el.className = "jp-OutputArea-output";
      onChange(() => { el.innerHTML = state().shown; });
    }
    this.#views.set(id, [...this.#views.get(id) ?? [], () => signal.aborted || updates.forEach((update) => update())]);
  }

  leave() {
    this.#leaving.abort();
  }
}
