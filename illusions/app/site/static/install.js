// Puts our code into a fresh Pyodide, in a browser or in Node.

export const DATA = "/data";

export function install(python, app, fetchNumPy) {
  python.unpackArchive(app, "zip", { extractDir: "/app" });
  python.FS.mkdir(DATA);
  python.runPython(`
import os, pathlib, sys

sys.path.insert(0, "/app/lib")
os.environ["ILLUSIONS_HOME"] = "${DATA}"
for folder in pathlib.Path("/app/course").glob("*"):
    os.environ["ILLUSIONS_COURSE"] = str(folder)
    sys.path.append(str(folder))

from widgets.site.start import prepare

lambda fetch: prepare(lambda: fetch().to_bytes())
`)(fetchNumPy);
}
