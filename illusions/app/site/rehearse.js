// For Node: opens every page as a browser will, and writes down what came of it.
import { readFileSync, writeFileSync } from "node:fs";
import { install } from "./static/install.js";

const [address, source, result, runtime] = process.argv.slice(2);
const python = await (await import(address)).loadPyodide();
install(python, new Uint8Array(readFileSync(source)), () => new Uint8Array(readFileSync(`${runtime}/served/numpy.bin`)));
writeFileSync(result, python.pyimport("widgets.site.rehearsal").rehearse());
