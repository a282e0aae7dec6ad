// The one Python that runs every page of this tab. It deals with one message at a time.
import { startPython } from "./python.js";
import { Saving } from "./saving.js";

const ROOT = new URL("..", import.meta.url);
let python, runner, jobs, saving;
let queue = Promise.resolve();
let modules = []; // those that other pages will need, in the order in which they load
let idle;

async function answer(work, more = {}) {
  const news = await saving.around(work);
  postMessage({ kind: "news", news, unsaved: saving.trouble, hasSaved: saving.hasSaved, ...more });
  jobs.drop_cancelled();
}

const handlers = {
  async start({ settings }) {
    const listing = fetch("modules.json").then((response) => response.json(), () => []);
    python = await startPython(settings, (share) => postMessage({ kind: "progress", share }));
    const connect = python.pyimport("widgets.site.connect").connect;
    const send = (number, parcel) => postMessage({ kind: "job", number, parcel: parcel.toJs() });
    [runner, jobs] = connect(ROOT.href, send, (number) => postMessage({ kind: "cancel", number }));
    saving = new Saving(`illusions ${ROOT.pathname}`, python.FS);
    listing.then((names) => { modules = names; });
  },
  open({ page, ticket }) {
    jobs.drop_cancelled(true);
    return answer(() => runner.open(page), { ticket });
  },
  press: ({ widget, message }) => answer(() => runner.press(widget, JSON.stringify(message))),
  rule: ({ page, rule }) => answer(() => runner.show_rule(page, rule)),
  progressed: ({ number, done }) => jobs.progressed(number, done),
  finished: ({ number, parcel }) => jobs.finished(number, python.toPy(parcel)),
  failed: ({ number }) => jobs.failed(number),
};

// One module at a time, so that a press never waits for long.
function loadAhead() {
  if (!modules.length) return;
  python.pyimport(modules.shift()).destroy();
  idle = setTimeout(loadAhead);
}

onmessage = ({ data }) => {
  queue = queue.then(async () => {
    clearTimeout(idle);
    await handlers[data.kind](data);
    idle = setTimeout(loadAhead, 100);
  }).catch((error) => postMessage({ kind: "broken", cause: String(error) }));
};
