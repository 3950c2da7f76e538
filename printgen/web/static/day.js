// A tournament's day. Each change is sent with what the person saw, and the answer has the whole screen as it now is.

import { allSaved, ask, byId, isSaving, onClick, put, save, unfold } from "./common.js";

const LOOK_EVERY = 1500; // milliseconds between looks for changes made elsewhere
const { address } = byId("day").dataset;
let state = JSON.parse(byId("day").dataset.state); // the round that is shown, and the plan's version and stamp
let changes = 0; // counts what is sent, so that a look from before a change is dropped
let offered = null; // the file that was last chosen as the plan
let isWorking = false;

const seats = () => [...document.querySelectorAll("[data-seat]")];
const isEdited = (input) => input.value !== input.defaultValue;

function showDay(answer) {
  if (!answer) return;
  state = answer.state;
  history.replaceState(null, "", state.round ? `?round=${state.round}` : address);
  for (const [id, html] of Object.entries(answer.parts)) {
    if (id === "day-tables") showTables(html);
    else putKeepingInput(id, html);
  }
}

// Open folds, choices and half-typed names outlive the HTML around them.
function putKeepingInput(id, html) {
  const folds = [...byId(id).querySelectorAll("details")];
  const isChosen = (menu) => !menu.selectedOptions[0]?.defaultSelected;
  const controls = [...byId(id).querySelectorAll("select")].filter(isChosen);
  controls.push(...[...byId(id).querySelectorAll("[type=text]")].filter(isEdited));
  put(id, html);
  for (const fold of folds) if (byId(fold.id)) byId(fold.id).open = fold.open;
  for (const control of controls) {
    const successor = byId(control.id);
    if (successor) successor.value = control.value;
    if (successor?.selectedIndex < 0) successor.selectedIndex = 0;
  }
}

// While the seating is the same, the fields stay where they are, so that typing is never disturbed.
function showTables(html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  if (fresh.firstElementChild?.dataset.seating !== byId("day-tables").firstElementChild?.dataset.seating) {
    seats().forEach(savePoints);
    byId("day-tables").replaceChildren(fresh);
    return;
  }
  for (const note of fresh.querySelectorAll(".day-state")) put(note.id, note.innerHTML);
  for (const { id, value } of fresh.querySelectorAll("[data-seat]")) {
    const input = byId(id);
    if (!isEdited(input) && !input.unanswered && input.value !== value) input.value = input.defaultValue = value;
  }
}

function send(action, fields, query = {}) {
  changes += 1;
  return save(`${address}/${action}?${new URLSearchParams({ round: state.round, ...query })}`, fields);
}

async function savePoints(input) {
  if (!isEdited(input)) return;
  const [was, points] = [input.defaultValue, input.value];
  input.defaultValue = points;
  input.unanswered = (input.unanswered ?? 0) + 1;
  const answer = await send("points", { ...JSON.parse(input.dataset.seat), was, points });
  input.unanswered -= 1;
  // What could not be saved stays in the field, unless someone else's points are to be seen there.
  if (!answer || (answer.refusal && !answer.isOvertaken)) input.defaultValue = was;
  if (!answer) return;
  if (input.isConnected) {
    put(`${input.id}-refusal`, answer.refusal);
    input.setAttribute("aria-invalid", Boolean(answer.refusal));
  } else if (answer.refusal) put("day-outcome", answer.refusal);
  showDay(answer);
}

async function act(action, fields, query = {}, form = null) {
  if (isWorking) return;
  isWorking = true;
  document.body.classList.add("busy");
  await allSaved();
  const answer = await send(action, fields, { seen: state.version, ...query });
  if (answer && !answer.refusal) form?.reset();
  showDay(answer);
  if (answer) {
    const place = byId(`${action}-refusal`);
    put("day-outcome", answer.outcome || (place ? "" : answer.refusal));
    if (place) place.innerHTML = answer.refusal;
    if (place && answer.refusal) unfold(place);
    if (answer.outcome) byId("day-outcome").focus();
  }
  isWorking = false;
  document.body.classList.remove("busy");
}

async function offer(file) {
  const input = byId("plan-file");
  const isTooLarge = file.size > input.dataset.megabytes * 1e6;
  const content = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
  if (content) {
    offered = { content, name: file.name };
    return act("file", content, { name: file.name });
  }
  const textContent = isTooLarge ? input.dataset.tooLarge : input.dataset.unreadable;
  byId("file-refusal").replaceChildren(Object.assign(document.createElement("p"), { className: "problem error", textContent }));
  unfold(input);
}

async function look(query) {
  const asked = changes;
  const answer = await ask(`${address}/state?${new URLSearchParams(query)}`);
  if (asked !== changes || !answer?.parts) return false;
  showDay(answer);
  return true;
}

function moveFrom(input, step) {
  const next = seats()[seats().indexOf(input) + step];
  next?.focus();
  next?.select();
  if (next || step < 0) return;
  const nextRound = document.querySelector("[data-round][aria-pressed=true] + [data-round]");
  (nextRound ?? document.querySelector("[open] #seat-button") ?? byId("print-winners"))?.focus();
}

document.addEventListener("keydown", (event) => {
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches("[data-seat]") || event.isComposing) return;
  event.preventDefault();
  savePoints(event.target);
  moveFrom(event.target, step);
});
document.addEventListener("focusout", ({ target }) => target.matches("[data-seat]") && savePoints(target));
document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-seat]")) {
    put(`${target.id}-refusal`, "");
    target.removeAttribute("aria-invalid");
  } else if (target.id === "plan-file" && target.files[0]) {
    offer(target.files[0]);
    target.value = ""; // so that the same file can be chosen again once it is mended
  }
});
addEventListener("beforeunload", () => seats().forEach(savePoints));

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.action) return;
  event.preventDefault();
  act(form.dataset.action, new URLSearchParams(new FormData(form, event.submitter)), {}, form);
});
onClick("insist", () => act("file", offered.content, { name: offered.name, insist: "yes" }));
onClick("round", async (button) => {
  await allSaved();
  changes += 1;
  put("day-outcome", "");
  look({ round: button.dataset.round });
});

// A spreadsheet that is dropped on the plan's own field is meant as the plan.
addEventListener("drop", (event) => {
  const { files } = event.dataTransfer;
  if (!event.target.closest?.("#day-file") || files.length !== 1) return;
  event.preventDefault();
  event.stopPropagation();
  offer(files[0]);
}, { capture: true });

setInterval(async () => {
  if (document.hidden || isSaving() || isWorking || document.querySelector("dialog[open]")) return;
  if (!(await look({ round: state.round, stamp: state.stamp }))) return;
  // Points that were refused while a spreadsheet had the plan open get another try.
  for (const input of seats()) if (input !== document.activeElement) savePoints(input);
}, LOOK_EVERY);
