// Shows the pages that Python makes, and works the history's controls.
"use strict";

{
  const LARGEST_HISTORY = 200e6; // bytes
  const here = () => location.pathname + location.search;
  let shownAt = here();

  function stop(words) {
    find("main").replaceChildren(
      element("h1", { textContent: "That did not work" }),
      element("p", { className: "verdict bad", role: "alert", textContent: words }),
    );
    document.body.ariaBusy = null;
  }

  function explain(error) {
    if (!(error instanceof HistoryFault)) {
      return stop(`Practice could not load. Check your connection, and reload the page. Your history is untouched. (${error.message})`);
    }
    stop(`${error.message} It has been left as it is. Under “Your history”, below, you can save it, open a backup or start afresh.`);
    find("#history").open = true;
  }

  async function show(address, isNew) {
    document.body.ariaBusy = "true";
    const response = await python.fetch(address);
    const page = parse(await response.text());
    for (const part of ["header.top", "main"]) find(part).replaceChildren(...page.querySelector(part).childNodes);
    document.title = page.title;
    history[isNew ? "pushState" : "replaceState"](null, "", response.url);
    shownAt = here();
    if (isNew) scrollTo(0, 0), find("main").focus({ preventScroll: true });
    beginPage();
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
    document.body.ariaBusy = null;
  }

  function follow(event) {
    const link = event.target.closest("a[href]");
    if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const isPage = [BASE.href, ...SITE.pages.map((page) => BASE + page)].includes(link.origin + link.pathname);
    if (!isPage || link.getAttribute("href").startsWith("#")) return;
    event.preventDefault();
    show(link.href, true).catch(explain);
  }

  function save(file, name) {
    const address = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    element("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }

  async function saveHistory() {
    const { file } = await python.inTurn(() => keeper.read());
    if (!file.length) return note("There is nothing to save yet.");
    save(file, "history.sqlite3");
    keeper.unsaved = false;
  }

  function note(words, isBad) {
    Object.assign(find("#history-note"), { textContent: words, className: `verdict ${isBad ? "bad" : "good"}` });
  }

  async function listSetAside() {
    const buttons = (await keeper.setAside()).map(({ at, file }) =>
      element("button", {
        type: "button",
        className: "plain",
        textContent: `Save the history set aside on ${new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`,
        onclick: () => save(file, "earlier-history.sqlite3"),
      }),
    );
    find("#set-aside").replaceChildren(...buttons);
  }

  async function replaceHistory(file, said) {
    await python.inTurn(() => keeper.replace(file));
    await show(BASE.href, false);
    await listSetAside();
    note(`${said} What was here is set aside, and you can still save it.`);
  }

  async function openHistory({ target }) {
    const [chosen] = target.files;
    if (!chosen) return;
    const file = chosen.size <= LARGEST_HISTORY && new Uint8Array(await chosen.arrayBuffer());
    target.value = "";
    const { fault } = file ? await python.inTurn(() => python.call("check", file)) : { fault: "This file is too large to be a history." };
    if (fault) note(`${chosen.name}: ${fault} Your history here has not changed.`, true);
    else await replaceHistory(file, `Opened ${chosen.name}.`);
  }

  function warnOfNoStorage() {
    const warning = element("p", {
      id: "no-storage", className: "verdict partly", role: "alert",
      textContent: "This browser is not storing your history. You can still practise, but save it to a file before you leave. ",
    });
    warning.append(element("button", { type: "button", textContent: "Save it now", onclick: saveHistory }));
    find("main").before(warning);
    addEventListener("beforeunload", (event) => keeper.unsaved && event.preventDefault());
  }

  async function keepForOffline() {
    try {
      await navigator.serviceWorker.register("offline.js");
      await navigator.serviceWorker.ready;
      find("#offline-note").textContent = "Ready to work offline.";
    } catch {
      find("#offline-note").textContent = "In this browser, or without https, it needs a connection to start.";
    }
  }

  async function begin() {
    document.body.ariaBusy = "true";
    keeper.onLoss = warnOfNoStorage;
    self.fetch = (...request) => python.fetch(...request).catch((error) => {
      if (error instanceof HistoryFault) explain(error);
      throw error;
    });
    document.addEventListener("click", follow);
    addEventListener("popstate", () => here() === shownAt || show(location.href, false).catch(explain));
    addEventListener("hashchange", () => (shownAt = here()));
    find("#history").ontoggle = listSetAside;
    find("#save-history").onclick = saveHistory;
    find("#open-history").onclick = () => find("#history-file").click();
    find("#history-file").onchange = (event) => openHistory(event).catch(explain);
    find("#start-afresh").onclick = () =>
      confirm("Start again from nothing?") && replaceHistory(new Uint8Array(), "You have a new history.").catch(explain);
    const bar = find("#loading");
    await python.start((share) => (bar.value = share));
    await show(location.href, false);
    python.call("stockUp");
    keepForOffline();
  }

  if (location.protocol === "file:") {
    find(".site-foot").hidden = true;
    stop("This page was opened as a file, and browsers run it only from a web address. Put its folder on a web space, or run “python -m http.server” in the folder and open the address that it prints.");
  } else if (!self.WebAssembly || !self.DecompressionStream) {
    stop("This browser is too old to run practice, or has WebAssembly turned off. Try a recent Chrome, Firefox or Safari.");
  } else {
    begin().catch(explain);
  }
}
