// The forms work without this script. It saves a page load on each answer, and adds the
// "read as" line, options to click and working that comes a step at a time.
"use strict";

const find = (selector) => document.querySelector(selector);
const findAll = (selector) => [...document.querySelectorAll(selector)];
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const NO_SERVER =
  find("meta[name=no-reply]")?.content ?? "Cannot reach quizgen. Start “quizgen serve” again, then try once more.";

const DOUBLE_PRESS = 500; // milliseconds
const SMALLEST_MATHS = 0.75; // of its usual size

let sending = false;
let checkedAt = -Infinity; // when Enter last sent an answer
let readings = 0;
let picking = Promise.resolve(); // clicks on options take effect in turn

function post(address, form, button) {
  return fetch(address, { method: "POST", body: new URLSearchParams(new FormData(form, button)) });
}

async function send(form, button) {
  const attempt = find(".desk")?.dataset.attempt;
  const draft = button?.value === "hint" ? find("#answer").value : "";
  const response = await post(form.action, form, button);
  if (response.ok && !draft) saveDraft("");
  const page = parse(await response.text());
  if (!page.querySelector("main")) throw new Error(response.statusText);
  find("main").replaceChildren(...page.querySelector("main").childNodes);
  document.title = page.title;
  const address = response.redirected ? response.url : find("[data-address]")?.dataset.address;
  if (address) history.replaceState(null, "", address);
  if (draft && find("#answer")) find("#answer").value = draft;
  const announced = findAll("[data-announce]");
  find("#announcer").textContent = announced.map((each) => each.innerText).join(" ");
  arrive(attempt !== undefined && attempt === find(".desk")?.dataset.attempt);
}

function arrive(sameQuestion) {
  const working = find("[data-stepwise]");
  if (working) revealSteps(1);
  const stepping = working?.dataset.stepwise === "wanted" && find(".step[hidden]");
  const box = find("#answer");
  if (box?.value) saveDraft(box.value); // it was refused, or a hint came
  else if (box) box.value = savedDraft();
  nameColumns();
  fitWideThings();
  // On a touch screen, focus would cover the question with the keyboard.
  const target = box
    ? matchMedia("(pointer: coarse)").matches ? null : box
    : find(stepping ? "#next-step" : "#next-question");
  (target ?? find("main")).focus({ preventScroll: true });
  if (box?.defaultValue) box.select(); // refused: edit it, or type over it
  else if (box?.value) showReading();
  if (!sameQuestion) return scrollTo(0, 0);
  // Show as much of what is new as fits, but never scroll past its start.
  (box ?? (stepping ? working : find(".summary") ?? working ?? target)).scrollIntoView({ block: "nearest" });
  find(".question [data-announce]")?.scrollIntoView({ block: "nearest" });
}

// What is typed in the box outlives a visit to another page, and a restart.
function draftName() {
  const step = find("#answer-form [name=step]")?.value;
  return step && `quizgen-draft-${step.split(".")[0]}`;
}

function savedDraft() {
  try {
    const [step, text] = JSON.parse(localStorage.getItem(draftName()));
    return step === find("[name=step]").value ? text : "";
  } catch {
    return ""; // there is none, or the browser keeps nothing
  }
}

function saveDraft(text) {
  const name = draftName();
  try {
    if (name && text) localStorage.setItem(name, JSON.stringify([find("[name=step]").value, text]));
    else localStorage.removeItem(name);
  } catch {} // only the draft is lost
}

// A long fraction cannot wrap, so it shrinks. Whatever must still scroll can do so by keyboard.
function fitWideThings() {
  const formulas = findAll("math");
  for (const math of formulas) math.style.fontSize = "";
  const shares = formulas.map((math) => math.closest("p, li, dd, div").clientWidth / math.scrollWidth);
  formulas.forEach((math, index) => {
    if (shares[index] < 1) math.style.fontSize = `${Math.max(shares[index], SMALLEST_MATHS)}em`;
  });
  for (const each of findAll("math, .table, .figure, .island, pre")) {
    if (each.scrollWidth > each.clientWidth + 1 && !each.closest("button")) {
      each.classList.add("scrolls");
      each.tabIndex = 0;
    }
  }
}

// Some screen readers take a column's name from text alone, and find none in a formula.
function nameColumns() {
  for (const math of findAll("th > math:only-child")) {
    if (math.parentElement.textContent !== math.textContent) continue;
    math.ariaHidden = true;
    math.after(element("span", { className: "unseen", textContent: math.textContent }));
  }
}

function revealSteps(count) {
  const steps = findAll("[data-stepwise] .step");
  steps.forEach((step, index) => (step.hidden = index >= count));
  for (const part of findAll(".worked")) part.hidden = !part.querySelector(".step:not([hidden])");
  const more = count < steps.length;
  find(".working .buttons").hidden = !more;
  if (find(".lesson")) find(".lesson").hidden = more;
  fitWideThings();
  return more;
}

function stepOn(count) {
  if (!revealSteps(count)) {
    // A summary may be out of sight below, so Enter goes there before it goes on.
    find("#to-summary")?.parentElement.removeAttribute("hidden");
    (find("#to-summary") ?? find("#next-question")).focus({ preventScroll: true });
  }
  if (count === Infinity) return;
  scrollBy(0, Math.max(0, find(".working").getBoundingClientRect().bottom + 90 - innerHeight));
  findAll(".step")[count - 1].scrollIntoView({ block: "nearest" });
}

function showSummary() {
  find("#next-question").focus({ preventScroll: true });
  find(".summary").scrollIntoView();
}

async function read() {
  const form = find("#answer-form");
  return (await post(form.dataset.read, form)).json();
}

// The marker says what the box holds, so a click adds to whatever was typed, however it was spelled.
async function pick(value) {
  let values = [value];
  if ("several" in find("#answer-form").dataset) {
    const letters = new Set((await read().catch(() => ({}))).picked);
    if (!letters.delete(value)) letters.add(value);
    values = [...letters].sort();
  }
  find("#answer").value = values.join(", ");
  saveDraft(find("#answer").value);
  showReading();
}

function showPicked(keys = []) {
  for (const option of findAll("[data-pick]")) {
    option.setAttribute("aria-pressed", keys.includes(option.dataset.key));
  }
}

async function showReading() {
  const [line, turn] = [find("#read-as"), ++readings];
  if (!find("#answer").value.trim()) return showPicked(), line.replaceChildren();
  try {
    const reading = await read();
    if (turn === readings) showPicked(reading.picked);
    // Half an answer is often unreadable, so a complaint waits for a pause in the typing.
    if (!reading.readable) await new Promise((resume) => setTimeout(resume, 450));
    if (turn === readings) line.replaceChildren(...parse(reading.html).body.childNodes);
  } catch {
    line.textContent = NO_SERVER;
  }
}

function complain(form) {
  find("#no-server")?.remove();
  form.append(element("p", { id: "no-server", className: "verdict bad", role: "alert", textContent: NO_SERVER }));
}

document.addEventListener("submit", async (event) => {
  if (event.target.id === "sliders") return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  await picking;
  await send(event.target, event.submitter).catch(() => complain(event.target));
  sending = false;
});

document.addEventListener("input", (event) => {
  if (event.target.id !== "answer") return;
  checkedAt = -Infinity;
  saveDraft(event.target.value);
  showReading();
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // The second click of a double click may land on a button that the first one brought.
  if (button?.type === "submit" && event.detail > 1) return event.preventDefault();
  if (button?.id === "next-step") stepOn(findAll(".step:not([hidden])").length + 1);
  if (button?.id === "all-steps") stepOn(Infinity);
  if (button?.id === "to-summary") showSummary();
  if (button?.dataset.pick) {
    picking = picking.then(() => pick(button.dataset.pick)).catch(console.error);
    // After a mouse click, Enter should check the answer and not press the option again.
    if (event.pointerType === "mouse") find("#answer").focus({ preventScroll: true });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return void (checkedAt = -Infinity);
  // A second press would land on whatever the first one brought, and skip its verdict.
  const isSecond = event.timeStamp - checkedAt < DOUBLE_PRESS;
  if (event.repeat || (isSecond && event.target.matches("#answer, #next-question"))) event.preventDefault();
  else checkedAt = event.target.id === "answer" ? event.timeStamp : -Infinity;
});

document.addEventListener("toggle", fitWideThings, true);
addEventListener("resize", fitWideThings);

function beginPage() {
  if (find(".desk")) arrive(false);
  else nameColumns(), fitWideThings();
}

beginPage();
