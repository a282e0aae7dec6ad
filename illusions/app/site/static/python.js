// Starts Python in a worker, from this site's files alone.
import { install } from "./install.js";

const ROOT = new URL("..", import.meta.url);

// `report` hears what share of the download has arrived.
export async function startPython({ build, runtime, sizes }, report = () => {}) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  async function download(name, type = "application/zip") {
    const response = await fetch(new URL(name, ROOT));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counting = new TransformStream({
      transform(chunk, onward) {
        report((arrived += chunk.length) / total);
        onward.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } });
  }

  // Python is waiting in an `import`, so this cannot be asynchronous.
  function fetchNumPy() {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", new URL(`${runtime}/numpy.bin`, ROOT), false);
    request.send();
    if (request.status !== 200) throw new Error(`numpy.bin: ${request.status}`);
    return new Uint8Array(request.response);
  }

  const indexURL = new URL(`${runtime}/`, ROOT).href;
  const unpacked = {
    [`${indexURL}pyodide.asm.wasm`]: download(`${runtime}/python.bin`, "application/wasm"),
    [`${indexURL}python_stdlib.zip`]: download(`${runtime}/stdlib.bin`),
  };
  // If a download breaks off, Pyodide waits for ever. So a copy of each is read to its end here.
  const whole = Object.values(unpacked).map(async (each) => (await each).clone().body.pipeTo(new WritableStream()));
  const app = download(`${build}/app.bin`).then((response) => response.arrayBuffer());

  async function boot() {
    const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name));
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(scripts);
    // Pyodide takes only addresses, so its requests for those two files are answered here.
    const usual = self.fetch;
    self.fetch = (address, options) => unpacked[address] ?? usual(address, options);
    const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} }; // so it seeks no package elsewhere
    return loadPyodide({ indexURL, createPyodideModule, lockFileContents, packageBaseUrl: indexURL });
  }

  const [python, code] = await Promise.all([boot(), app, ...whole]);
  install(python, new Uint8Array(code), fetchNumPy);
  return python;
}
