// A second Python, for the coach's long work.
import { startPython } from "./python.js";

let starting;

onmessage = async ({ data: { settings, number, parcel } }) => {
  try {
    const python = await (starting ??= startPython(settings));
    const { work_on } = python.pyimport("widgets.site.jobs");
    let told = 0;
    const result = work_on(python.toPy(parcel), (done) => {
      if (performance.now() - told < 50) return;
      told = performance.now();
      postMessage({ kind: "progressed", number, done });
    });
    postMessage({ kind: "finished", number, parcel: result.toJs() });
    result.destroy();
  } catch (error) {
    console.error(error);
    postMessage({ kind: "failed", number });
  }
};
