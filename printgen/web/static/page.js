// The occasion's screen. It saves each field as it changes, and keeps the preview in step.

import { allSaved, ask, byId, isSaving, onClick, put, save, saveSoon, show, unfold } from "./common.js";

const LOOK_EVERY = 500; // milliseconds between two looks for changes made elsewhere
const desk = byId("desk");
const tab = Math.random().toString(36).slice(2);
const revisions = new Set([desk.dataset.revision]); // those that this tab has seen or made
const remembered = JSON.parse(sessionStorage.getItem(location.pathname)) ?? {};
const view = { edition: 0, page: 1, ...remembered.view };
const refusals = new Map(); // the answer to each field whose value could not be saved, by the field's id
let proof = { problems: {}, failed: false };
let newest = 0; // counts the changes, so that an answer to an earlier one is dropped
let isOutdated = false;

const valueOf = (control) => (control.type === "checkbox" && !control.checked ? control.dataset.off : control.value);
const isTyped = (control) => control.matches("textarea, [type=text]");

function setValue(control, value) {
  if (control.type === "checkbox") control.checked = value === control.value;
  else control.value = value;
}

function showProblems() {
  const answers = [proof, ...refusals.values()];
  show({
    parts: { failure: answers.findLast((answer) => answer.failed)?.parts?.failure ?? "" },
    problems: Object.assign({}, ...answers.map((answer) => answer.problems)),
    failed: answers.some((answer) => answer.failed),
  });
}

function markBusy() {
  newest += 1;
  document.body.classList.add("busy");
}

async function refresh() {
  markBusy();
  if (isSaving()) return; // the last change to be answered asks again
  const asked = newest;
  const answer = await ask(`${desk.dataset.proof}?${new URLSearchParams({ tab, asked, ...view })}`);
  if (asked !== newest) return;
  if (answer) {
    proof = answer;
    if (answer.view) Object.assign(view, answer.view, { item: "" });
    show({ parts: answer.parts });
    for (const control of answer.idle ? desk.querySelectorAll("[data-field]") : []) {
      control.closest(".field").hidden = answer.idle.includes(control.id);
    }
  }
  showProblems();
  document.body.classList.remove("busy");
}

async function saveField(control) {
  const answer = await save(desk.dataset.change, { field: control.dataset.field, value: valueOf(control) });
  if (!answer) return;
  if (answer.failed) return refusals.set(control.id, answer);
  refusals.delete(control.id);
  if (answer.reload) return allSaved().then(() => location.reload());
  byId("title").textContent = answer.title;
  document.title = `${answer.title} · printgen`;
  for (const [id, value] of Object.entries(answer.values)) {
    if (byId(id) && byId(id) !== document.activeElement && !refusals.has(id)) setValue(byId(id), value);
  }
  // What clashed with this field's earlier value may be right now.
  for (const id of refusals.keys()) saveField(byId(id));
}

async function saveFile(input, file) {
  const refuse = (words) => {
    const problem = Object.assign(document.createElement("div"), { className: "problem error", textContent: words });
    put(`${input.id}-problems`, problem.outerHTML);
  };
  if (file?.size > input.dataset.megabytes * 1e6) return refuse(input.dataset.tooLarge);
  markBusy();
  const body = file ? await file.arrayBuffer().catch(() => null) : "";
  if (body === null) return refresh().then(() => refuse(input.dataset.unreadable));
  const query = new URLSearchParams({ field: input.dataset.field, name: file?.name ?? "" });
  const answer = await save(`${desk.dataset.file}?${query}`, body);
  if (!answer) return;
  if (answer.reload) return location.reload();
  if (answer.failed) return refresh().then(() => put(`${input.id}-problems`, answer.problems[input.id]));
  input.closest(".drop").querySelector(".chosen").textContent = answer.values[input.id] ?? "";
}

function previewItemOf(control) {
  const item = control.closest("[data-item]")?.dataset.item;
  if (item) view.item = item;
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.field) return;
  previewItemOf(target);
  if (target.type === "file") {
    if (target.files[0]) saveFile(target, target.files[0]);
    target.value = ""; // so that the same file can be chosen again once it is mended
  } else if (isTyped(target)) saveSoon(target.id, () => saveField(target));
  else saveField(target);
});

function turnTo(place) {
  Object.assign(view, place);
  byId("pager").shown = null; // the answer may be the same page, with its number put right
  refresh();
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "edition") turnTo({ edition: target.value, page: 1 });
  if (target.id === "page") turnTo({ page: target.value });
});
onClick("step", (button) => {
  if (button.getAttribute("aria-disabled") === "true" && !document.body.classList.contains("busy")) return;
  turnTo({ page: Math.max(1, (Number(view.page) || 1) + Number(button.dataset.step)) });
});
onClick("remove-file", (button) => {
  const input = button.closest(".drop").querySelector("[type=file]");
  saveFile(input, null);
  input.focus();
});
onClick("show", (link, event) => {
  event.preventDefault();
  const id = decodeURIComponent(link.hash.slice(1));
  goTo(byId(id) ?? byId(`${id}-problems`));
});

function goTo(element) {
  unfold(element);
  element.focus();
}

// A file that is dropped on a field is meant for it, whatever kind it seems to be.
addEventListener(
  "drop",
  (event) => {
    const input = event.target.closest?.(".field")?.querySelector("[type=file][data-field]");
    if (!input || event.dataTransfer.files.length !== 1) return;
    event.preventDefault();
    event.stopPropagation();
    saveFile(input, event.dataTransfer.files[0]);
  },
  { capture: true },
);

// The occasion lacks a value that was refused, so a print would not be what the form shows.
addEventListener(
  "click",
  async (event) => {
    const button = event.target.closest("[data-build]");
    if (!button || !(isSaving() || refusals.size)) return;
    event.stopPropagation();
    await allSaved();
    await new Promise((resolve) => setTimeout(resolve)); // lets the last answer be handled
    if (refusals.size) goTo(byId([...refusals.keys()][0]));
    else button.click();
  },
  { capture: true },
);

document.addEventListener("occasion-changing", markBusy);
document.addEventListener("occasion-changed", refresh);
document.addEventListener("occasion-revised", ({ detail }) => {
  if (!revisions.has(detail.before)) isOutdated = true;
  revisions.add(detail.after);
  desk.dataset.revision = detail.after;
});

async function followChangesElsewhere() {
  const isOccupied = () => isSaving() || document.querySelector("dialog[open]") || document.body.matches(".busy");
  if (document.hidden || isOccupied() || !byId("stopped").hidden) return;
  const asked = newest;
  const state = await ask(desk.dataset.state);
  if (!state || asked !== newest || isOccupied()) return;
  if (isOutdated || state.revision !== desk.dataset.revision) location.reload();
}

// Only this tab knows where the person was, and what was typed but refused.
addEventListener("pagehide", () => {
  const refused = [...refusals.keys()].map((id) => [id, valueOf(byId(id))]);
  const unfolded = [...document.querySelectorAll("details[open][id]")].map((fold) => fold.id);
  const { id: focused, selectionStart: caret } = document.activeElement;
  sessionStorage.setItem(location.pathname, JSON.stringify({ view, refused, unfolded, focused, caret }));
});

for (const id of remembered.unfolded ?? []) byId(id)?.setAttribute("open", "");
byId(remembered.focused)?.focus({ preventScroll: true });
if (Number.isInteger(remembered.caret)) document.activeElement.setSelectionRange?.(remembered.caret, remembered.caret);
for (const [id, value] of remembered.refused ?? []) {
  if (!byId(id)) continue;
  setValue(byId(id), value);
  saveField(byId(id));
}
setInterval(followChangesElsewhere, LOOK_EVERY);
refresh();
