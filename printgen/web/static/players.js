// The list of players: names are added as they are typed or pasted, and corrected in place.

import { allSaved, byId, onClick, put, save, saveSoon, show } from "./common.js";

const names = byId("names");
const box = byId("new-names");
const inputsOf = (row) => [...row.querySelectorAll("input")];

async function send(action, fields) {
  const answer = await save(names.dataset.address.replace(/ACTION$/, action), fields);
  if (!answer) return null;
  // Typing changes what the list holds, so the same HTML as last time is still news.
  byId("player-list").shown = null;
  show({ parts: answer.parts });
  for (const input of names.querySelectorAll("input[aria-invalid]")) {
    input.setAttribute("aria-invalid", Boolean(input.closest("tbody").querySelector(".error")));
  }
  return answer;
}

// The server knows a row by the cells that it was last given.
const identity = (row) => ({ row: row.dataset.row, cells: JSON.stringify(inputsOf(row).map((input) => input.defaultValue)) });

async function addNames() {
  const text = box.value;
  if (!text.trim()) return;
  box.value = "";
  const before = names.querySelectorAll("[data-row]").length;
  const answer = await send("add", { text });
  if (!answer || answer.failed) return void (box.value = text + box.value);
  const rows = [...names.querySelectorAll("[data-row]")].slice(before);
  const shown = rows.find((row) => row.querySelector(".error")) ?? rows[0];
  if (shown) shown.closest(".reading").scrollTop = shown.offsetTop - (names.querySelector("thead")?.offsetHeight ?? 0);
}

function saveCell(input) {
  const row = input.closest("[data-row]");
  // A row that is emptied may be about to get another name, so it goes only when it is left.
  if (inputsOf(row).every((other) => !other.value.trim())) return;
  const fields = { ...identity(row), column: input.dataset.column, value: input.value };
  input.defaultValue = input.value;
  send("cell", fields);
}

async function changeRow(row, action) {
  await allSaved();
  const hadFocus = row.contains(document.activeElement);
  await send(action, identity(row));
  if (hadFocus && document.activeElement === document.body) (byId(`player-${row.dataset.row}-0`) ?? box).focus();
}

onClick("without-plan", async ({ dataset }) => {
  const answer = confirm(dataset.question) && (await save(dataset.withoutPlan, {}));
  if (answer?.failed) put("dropped", answer.problems.general);
  else if (answer) location.reload();
});

if (names) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    addNames();
  });
  box.addEventListener("input", ({ inputType }) => ["insertFromPaste", "insertFromDrop"].includes(inputType) && addNames());
  box.addEventListener("blur", () => box.value.trim() && document.hasFocus() && saveSoon(box.id, addNames));
  addEventListener("beforeunload", addNames);
  onClick("add-names", () => addNames().then(() => box.focus()));

  names.addEventListener("input", ({ target }) => {
    if (target.matches("[data-row] input")) saveSoon(target.id, () => saveCell(target));
    if (target.matches("thead select")) send("role", { column: target.dataset.column, value: target.value });
    if (target.id === "group") send("group", { value: target.value });
  });
  names.addEventListener("change", ({ target }) => {
    const row = target.closest("[data-row]");
    if (row && inputsOf(row).every((input) => !input.value.trim())) changeRow(row, "remove");
  });
  names.addEventListener("keydown", (event) => {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    const row = event.target.matches("input") && event.target.closest("[data-row]");
    if (!step || !row || event.isComposing) return;
    event.preventDefault();
    (byId(`player-${Number(row.dataset.row) + step}-${event.target.dataset.column}`) ?? box).focus();
  });
  onClick("row-action", (button) => changeRow(button.closest("[data-row]"), button.dataset.rowAction));
  onClick("clubs", async (button) => {
    await allSaved();
    await send("clubs", { from: button.dataset.clubs });
    names.querySelector(".club input")?.focus();
  });
  onClick("clear-names", (button) => confirm(button.dataset.clearNames) && send("clear", {}).then(() => box.focus()));
}
