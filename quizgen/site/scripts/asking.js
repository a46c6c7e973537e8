// Passes the pages' requests to Python, one at a time, and stores the history that comes back.
"use strict";

const SITE = JSON.parse(document.getElementById("site-settings").textContent);

class HistoryFault extends Error {}

const python = {
  waiting: new Map(),
  calls: 0,
  queue: Promise.resolve(),
  revision: null, // of the history that Python has open

  start(onProgress) {
    this.worker = new Worker(SITE.named["python-worker.js"], { type: "module" });
    this.worker.onmessage = ({ data: { id, reply, error, progress } }) => {
      if (progress) return onProgress(progress);
      const { resolve, reject } = this.waiting.get(id);
      this.waiting.delete(id);
      error ? reject(new Error(error)) : resolve(reply);
    };
    this.worker.onerror = (event) => this.waiting.forEach(({ reject }) => reject(new Error(event.message)));
    return this.inTurn(() => this.call("start", { ...SITE, base: BASE.href }));
  },

  call(name, argument) {
    this.worker.postMessage({ id: ++this.calls, name, argument });
    return new Promise((resolve, reject) => this.waiting.set(this.calls, { resolve, reject }));
  },

  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  },

  // If another tab wrote meanwhile, the request is made again, on what that tab left.
  async respond(request) {
    for (;;) {
      const had = this.revision;
      const { revision, file } = had === (await keeper.revision()) ? { revision: had } : await keeper.read();
      this.revision = null;
      const reply = await this.call("respond", { request, history: file });
      if (reply.fault) throw new HistoryFault(reply.fault);
      this.revision = reply.history ? await keeper.write(revision, reply.history) : revision;
      if (this.revision !== null) return reply;
    }
  },

  // As `fetch`, for the app's own addresses.
  fetch(address, { method = "GET", body = "" } = {}) {
    return this.inTurn(async () => {
      let url = new URL(address, location.href);
      for (let redirected = false; ; redirected = true) {
        const page = url.pathname.slice(BASE.pathname.length).replace(/^index\.html$|\.html$/, "");
        const reply = await this.respond({ method, page, query: url.search.slice(1), body: String(body) });
        if (!reply.location) {
          const response = new Response(reply.text, { status: reply.status });
          return Object.defineProperties(response, { url: { value: url.href }, redirected: { value: redirected } });
        }
        [url, method, body] = [new URL(reply.location, url), "GET", ""];
      }
    });
  },
};
