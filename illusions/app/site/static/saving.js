// Keeps Python's data folder in IndexedDB.
//
// Each press runs inside one transaction: take in what other tabs have saved, do the work, and put
// back the files that it changed. Tabs therefore take turns, and a save is whole or absent.
import { DATA } from "./install.js";

const REVISION = "revision"; // the one key that is not a path

const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export class Saving {
  trouble = ""; // "refused", "full" or "overtaken", while work is not being saved
  hasSaved = false;
  #db;
  #revision;
  #saved = new Map(); // by path, when the copy in IndexedDB was written

  constructor(name, FS) {
    Object.assign(this, { name, FS });
  }

  // The work is done exactly once, whether or not it can be saved.
  async around(work) {
    let result;
    try {
      await this.#inTransaction(() => { result = work(); }).catch((error) => {
        if (result !== undefined || error?.name !== "InvalidStateError") throw error;
        this.#db = null; // a browser may close the connection while the tab sleeps
        return this.#inTransaction(() => { result = work(); });
      });
    } catch (error) {
      if (error?.name === "PythonError") throw error;
      this.#db?.close();
      this.#db = null;
      this.trouble = error?.name === "QuotaExceededError" ? "full" : "refused";
    }
    return result ?? work();
  }

  async #inTransaction(work) {
    if (!this.#db) {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      this.#db = await done(opening);
    }
    const transaction = this.#db.transaction("files", "readwrite");
    const ended = new Promise((resolve) => { transaction.oncomplete = transaction.onabort = resolve; });
    const files = transaction.objectStore("files");
    let revision = await done(files.get(REVISION));
    if (revision === undefined) {
      this.#saved.clear(); // there is nothing yet, or the browser has thrown it away
    } else if (revision !== this.#revision) {
      // What this tab could not save would be lost, or else would erase the other tab's work.
      if (this.#changes().length) {
        this.trouble = "overtaken";
        return work();
      }
      this.#takeIn(await done(files.getAll()));
      this.#revision = revision;
    }
    work();
    const changes = this.#changes();
    for (const [path, written] of changes) {
      if (written) files.put({ path, written, bytes: this.FS.readFile(path) }, path);
      else files.delete(path);
    }
    if (changes.length) files.put(revision = Math.random(), REVISION);
    transaction.commit();
    if (changes.length && (await ended).type === "abort") throw transaction.error;
    for (const [path, written] of changes) this.#note(path, written);
    this.#revision = revision;
    this.hasSaved ||= changes.length > 0;
    this.trouble = "";
  }

  // Into the same files, which SQLite has open. It notices the change by a counter of its own.
  #takeIn(records) {
    const gone = new Set(this.#saved.keys());
    for (const { path, written, bytes } of records.filter((record) => record.path)) {
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.FS.writeFile(path, bytes);
      this.#note(path, written);
      gone.delete(path);
    }
    for (const path of gone) {
      this.FS.unlink(path);
      this.#note(path, null);
    }
  }

  // Dated a little earlier, so that the next write is noticed however coarse the clock is.
  #note(path, written) {
    if (!written) return this.#saved.delete(path);
    this.FS.utime(path, written - 1, written - 1);
    this.#saved.set(path, written - 1);
  }

  // Each is a path, and when it was written, or null if it has gone.
  #changes() {
    const now = new Map(this.#filesIn(DATA));
    const gone = [...this.#saved.keys()].filter((path) => !now.has(path)).map((path) => [path, null]);
    return [...now].filter(([path, written]) => this.#saved.get(path) !== written).concat(gone);
  }

  #filesIn(folder) {
    return this.FS.readdir(folder).filter((name) => name !== "." && name !== "..").flatMap((name) => {
      const [path, { mode, mtime }] = [`${folder}/${name}`, this.FS.stat(`${folder}/${name}`)];
      return this.FS.isDir(mode) ? this.#filesIn(path) : [[path, mtime.getTime()]];
    });
  }
}
