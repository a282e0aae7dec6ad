// Hands jobs to the coach's worker one at a time, and starts it when it is first wanted.

// Python cannot be interrupted without special headers, and takes seconds to start. So a cancelled
// job gets this many milliseconds to finish, and only then is its worker ended.
const PATIENCE = 2500;

export class Coach {
  #worker;
  #jobs = []; // the first is under way
  #timer;

  constructor(settings, tell) {
    Object.assign(this, { settings, tell });
  }

  add(job) {
    if (this.#jobs.push(job) === 1) this.#begin();
  }

  cancel(number) {
    const [current] = this.#jobs;
    this.#jobs = this.#jobs.filter((job) => job === current || job.number !== number);
    if (current?.number === number) current.cancelled = true;
  }

  #begin() {
    if (!this.#jobs.length) return;
    if (!this.#worker) {
      this.#worker = new Worker(new URL("coach_worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#heard(data);
      this.#worker.onerror = () => this.#heard({ kind: "failed", number: this.#jobs[0]?.number });
    }
    this.#worker.postMessage({ ...this.#jobs[0], settings: this.settings });
  }

  #heard(news) {
    this.tell(news);
    if (news.kind !== "progressed") this.#next(news.kind === "failed");
    else if (this.#jobs[0].cancelled) this.#timer ??= setTimeout(() => this.#next(true), PATIENCE);
  }

  #next(afresh) {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (afresh) {
      this.#worker.terminate();
      this.#worker = this.#worker.onmessage = null;
    }
    this.#jobs.shift();
    this.#begin();
  }
}
