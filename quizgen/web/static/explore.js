// Asks for the page at the sliders' new values, and swaps in the pieces that follow them.
"use strict";

{
  let asking = false;

  // One request at a time, so that a drag ends on its last value.
  async function follow(form) {
    const wanted = () => `${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`;
    if (asking) return;
    asking = true;
    let shown = "";
    try {
      while (shown !== wanted()) {
        const address = wanted();
        const page = parse(await (await fetch(address)).text());
        for (const piece of page.querySelectorAll("[data-follows]")) {
          document.getElementById(piece.id).replaceChildren(...piece.childNodes);
        }
        shown = address;
      }
    } catch {
      document.getElementById("verdict").textContent = NO_SERVER;
    } finally {
      asking = false;
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (target.form?.id === "sliders") follow(target.form);
  });
}
