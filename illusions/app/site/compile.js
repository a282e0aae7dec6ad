// For Node: turns each .py in a zip into the .pyc that this Pyodide would make of it.
import { readFileSync, writeFileSync } from "node:fs";

const [address, source, result, , optimize] = process.argv.slice(2);
const python = await (await import(address)).loadPyodide();
python.FS.writeFile("given.zip", readFileSync(source));
python.runPython(`
import marshal, zipfile
from importlib.util import MAGIC_NUMBER

with zipfile.ZipFile("given.zip") as given, zipfile.ZipFile("result.zip", "w") as result:
    for name in given.namelist():
        content = given.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=${optimize})
            name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        result.writestr(name, content)
`);
writeFileSync(result, python.FS.readFile("result.zip"));
