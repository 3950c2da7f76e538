// An item's own spreadsheet: rows are unticked, and columns are given a meaning.

import { onClick, save, show } from "./common.js";

async function send(control, fields) {
  const rows = control.closest("[data-rows]");
  rows.latest = fields;
  const answer = await save(rows.dataset.rows, fields);
  if (!answer || rows.latest !== fields) return; // a later tick is on its way
  rows.firstElementChild.shown = null; // a refused tick must be put back
  show({ parts: answer.parts });
  if (document.activeElement === document.body) rows.querySelector("[type=file]").focus({ preventScroll: true });
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-rows] [data-number]")) return;
  const change = target.type === "checkbox" ? { action: "row", value: target.checked ? "yes" : "no" } : { action: "column", value: target.value };
  send(target, { ...change, number: target.dataset.number });
});
onClick("rows-action", (button) => send(button, { action: button.dataset.rowsAction, value: button.value }));
