// What the site has to say about itself, at the foot of the window.

const dismissed = new Set();

// One notice for each topic. With no text, it goes.
export function notice(topic, text, label, press) {
  const old = document.getElementById(`notice-${topic}`);
  if (old?.firstChild.textContent === text) return;
  old?.remove();
  if (!text || dismissed.has(text)) return;
  const element = (name, properties) => Object.assign(document.createElement(name), properties);
  const box = element("div", { id: `notice-${topic}` });
  const close = () => {
    dismissed.add(text);
    box.remove();
  };
  box.append(element("p", { textContent: text }));
  if (label) box.append(element("button", { textContent: label, className: "main", onclick: press }));
  box.append(element("button", { textContent: label ? "Not now" : "OK", onclick: close }));
  document.getElementById("notices").append(box);
}
