// Watches over the page. If it cannot start, or loses its kernel, it loads itself again: all that
// was done is in the store. If that does not help, it says so, with a button.
{
  // In seconds that the page was in sight and free to count, so a slow or sleeping phone gets longer.
  const PING = 4; // of silence, before the kernel is asked whether it is there
  const DOUBT = 12; // of silence, before the page says so
  const LOST = 30; // of silence, before it loads again
  const SLOW = 20; // to start, before the page says so
  const LONGEST_START = 180;
  const SETTLED = 5; // of working, after which earlier failures are forgotten
  const RELOADS = 3; // in a row
  const STOCK = ".jupyter-widgets:not(.widget-box)"; // such a widget may rightly show nothing
  const SAYS = {
    slow: "This page is taking a while to start.",
    offline: "The connection is lost, but your progress is saved and this page will come back by itself.",
    silent: "This page is not answering, but your progress is saved.",
    failed: document.body.dataset.ifBroken ?? "This page could not start, but nothing of yours is lost.",
  };

  const root = document.body.dataset.root;
  const banner = document.getElementById("offline");
  let kernel; // the connection to it
  let started = false; // every widget has been drawn
  let reachable = true; // the server
  let gaveUp = false;
  let asking = false;
  let fault = "";
  let missingScript = "";
  let age = 0;
  let silence = 0;
  let working = 0;
  let paused = 0; // while the browser is on its way to another page

  // anywidget gives a widget two seconds to load, and after that ignores it for good.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(Math.max(milliseconds, 1000 * LONGEST_START));

  // anywidget needs this, and Safari has it only from 17.4.
  AbortSignal.any ??= (signals) => {
    const any = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) any.abort(signal.reason);
      else signal.addEventListener("abort", () => any.abort(signal.reason), { signal: any.signal });
    }
    return any.signal;
  };

  // A window's name outlasts a reload, and unlike storage cannot be switched off.
  const reloads = () => Number(window.name.split("illusions reloads ")[1] ?? 0);
  const countReloads = (count) => { window.name = count ? `illusions reloads ${count}` : ""; };

  function kernelId() {
    try {
      return JSON.parse(document.getElementById("jupyter-config-data").textContent).kernelId;
    } catch {
      return null; // that part of the page has not come
    }
  }

  const connected = () => kernel?.connectionStatus === "connected";
  const filled = (slot) => slot.textContent.trim() || slot.querySelector(`img, svg, input, canvas, ${STOCK}`);
  const drawn = () => [...document.querySelectorAll("[data-widget]")].every(filled);

  function findFault() {
    const arrived = document.readyState !== "loading";
    if (arrived && !document.querySelector("script[src$='/voila.js']")) return "it was cut off";
    if (document.querySelector("[data-failed]")) return "one of its cells failed";
    if (document.querySelector(".jupyter-widgets-error-widget")) return "a widget failed";
    started ||= connected() && drawn();
    if (started) return silence >= LOST ? "its kernel stopped answering" : "";
    if (missingScript && silence >= 2) return `${missingScript} did not load`;
    const patience = LOST * (1 + reloads()); // the network may be slow rather than broken
    return silence >= patience || age >= LONGEST_START ? "it was stuck while starting" : "";
  }

  // This also tells the server that a slow page still wants its kernel.
  async function askServer() {
    if (asking) return;
    asking = true;
    const id = kernelId();
    const options = { signal: timeout(10_000), cache: "no-store", redirect: "manual" };
    const answer = await fetch(`${root}api/kernels/${id ?? "0-0-0-0-0"}`, options).catch(() => null);
    asking = false;
    const cameBack = !reachable;
    reachable = answer !== null && answer.status < 500; // a proxy answers 502 for a stopped server
    if (!reachable) return;
    if (id && !answer.ok) fault ||= "its kernel had gone";
    if (fault) mend();
    else if (cameBack && started) kernel.reconnect().catch(() => {});
  }

  function mend() {
    if (gaveUp || paused) return;
    gaveUp = reloads() >= RELOADS;
    const page = location.pathname.split("/").at(-1);
    navigator.sendBeacon(`${root}api/report`, `${page} ${gaveUp ? "gave up" : "is loading again"}: ${fault}.`);
    countReloads(gaveUp ? 0 : reloads() + 1);
    if (!gaveUp) reload();
  }

  function reload() {
    paused = LOST;
    location.reload();
  }

  function say(sentence) {
    if (!sentence) return banner.close();
    if (banner.firstChild.textContent !== sentence) banner.firstChild.textContent = sentence;
    if (banner.open) return;
    // Only a modal dialog can be seen above another.
    if (document.querySelector("dialog[open]")) banner.showModal();
    else banner.setAttribute("open", "");
  }

  function trouble() {
    if (gaveUp) return SAYS.failed;
    if (!reachable) return SAYS.offline;
    if (!started) return age >= SLOW ? SAYS.slow : "";
    if (!connected()) return SAYS.offline;
    return silence >= DOUBT ? SAYS.silent : "";
  }

  setInterval(() => {
    if (document.hidden) return;
    if (paused > 0) return void paused--;
    age++;
    silence++;
    fault ||= findFault();
    const well = started && reachable && connected() && silence <= PING + 1 && !fault;
    working = well ? working + 1 : 0;
    if (working === SETTLED) countReloads(0);
    if (started && connected() && silence === PING) kernel.requestKernelInfo().catch(() => {});
    if (!well && !gaveUp && (started || fault || age % 5 === 0)) askServer();
    say(trouble());
  }, 1000);

  // Until the page has started, anything that arrives is a sign of life.
  const progress = () => { if (!started) silence = 0; };
  window.voila_process = progress;
  new PerformanceObserver((list) => {
    if (list.getEntries().some((entry) => entry.initiatorType === "script")) progress();
  }).observe({ type: "resource" });

  addEventListener("illusions:kernel", ({ detail }) => {
    kernel = detail;
    kernel.anyMessage.connect((_, { direction }) => { if (direction === "recv") silence = 0; });
    kernel.connectionStatusChanged.connect((_, status) => {
      if (status === "connected") return;
      started ||= drawn(); // it may have started since the last look, up to a second ago
      if (!started) fault ||= "its connection broke while it was starting";
    });
  });
  addEventListener("illusions:fault", ({ detail }) => { fault ||= detail; });
  addEventListener("error", ({ target, filename }) => {
    const script = target.src ?? filename ?? "";
    if (script.includes("/voila/")) missingScript ||= script.split("/voila/").at(-1);
  }, true);

  banner.lastChild.addEventListener("click", async () => {
    await askServer();
    if (reachable) reload(); // or the browser's error page would take the place of this one
  });

  // Voila would end the kernel now, although the page may stay: the link may be a download.
  addEventListener("beforeunload", (event) => {
    event.stopImmediatePropagation();
    paused = DOUBT;
  });
  addEventListener("pagehide", () => {
    if (kernelId()) navigator.sendBeacon(`${root}voila/api/shutdown/${kernelId()}`);
  });
  // A page that comes back from the browser's cache has had its kernel shut down.
  addEventListener("pageshow", (event) => event.persisted && reload());
}
