// Builds what a button with data-build asks for, and shows the progress and the files in the dialog.

import { allSaved, ask, byId, onClick, put, show } from "./common.js";

const PAUSE = 800; // milliseconds after a change, in which the preview has the server to itself
const dialog = byId("dialog");
let building = null; // the build that the dialog waits for

function chosenPart() {
  const fields = [...document.querySelectorAll("[data-reprint]")].map((field) => [field.dataset.reprint, field.value]);
  return new URLSearchParams([["reprint", "yes"], ...fields]);
}

// The request is kept alive, as the page may be on its way out.
function stop(build) {
  if (build?.address) fetch(build.address, { method: "POST", keepalive: true }).catch(() => {});
}

function abandon() {
  stop(building);
  building = null;
}

function leave() {
  abandon();
  dialog.close();
}

async function build(button) {
  abandon();
  const own = (building = {});
  put("result", "");
  put("progress", "");
  dialog.showModal();
  await allSaved();
  if (building !== own) return;
  const body = button.id === "reprint-button" ? chosenPart() : null;
  let answer = await ask(button.dataset.build, { method: "POST", body });
  own.address = answer?.build;
  if (building !== own) return stop(own);
  while (answer && !answer.result) {
    put("progress", answer.progress ?? "");
    answer = await ask(own.address);
    if (building !== own) return;
  }
  if (!answer) return leave(); // a banner says why, unless the page is on its way out
  building = null;
  put("result", answer.result);
  byId("ready").focus();
  dialog.querySelector("[data-at-once]")?.click();
}

onClick("build", build);
onClick("close", () => dialog.close());
dialog.addEventListener("close", () => dialog.open || abandon());
addEventListener("pagehide", () => building && leave());

const printing = byId("printing");
if (printing) {
  let newest = 0;
  let timer;
  const refresh = async () => {
    const asked = (newest += 1);
    const answer = await ask(printing.dataset.about);
    if (answer && asked === newest) show(answer);
  };
  document.addEventListener("occasion-changed", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
  refresh();

  // A reprint is no part of the occasion, so the form must not save its fields.
  for (const kind of ["input", "change"]) printing.addEventListener(kind, (event) => event.stopPropagation());
  printing.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input[data-reprint]")) return;
    event.preventDefault();
    byId("reprint-button").click();
  });
}
