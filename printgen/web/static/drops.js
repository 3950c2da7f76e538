// Files that are dropped anywhere, or chosen, go to the server, which says where they belong.

import { allSaved, ask, byId, onClick, put } from "./common.js";

const drops = byId("drops");
const REMEMBERED = "dropped"; // what became of the files, for the screen that is loaded next
let asked = null; // the files that wait for the person's answer

const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
const markDragging = (isDragging) => document.body.classList.toggle("is-dragging", isDragging);
const itemAt = (element) => element.closest?.("[data-drop-item]")?.dataset.dropItem ?? "";

function refuse(words) {
  put("dropped", Object.assign(document.createElement("div"), { className: "problem error", textContent: words }).outerHTML);
}

async function collect(entry, files) {
  if (entry.name.startsWith(".") || files.length > drops.dataset.most) return;
  if (entry.isFile) return files.push(await new Promise((resolve, reject) => entry.file(resolve, reject)));
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of batch) await collect(inner, files);
  }
}

// A folder counts as the files in it. Their folders are not sent.
async function filesOf(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const files = [];
  for (const [entry, file] of items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()])) {
    if (entry?.isDirectory) await collect(entry, files);
    else files.push(file);
  }
  return files;
}

async function send(found, fields) {
  const body = new FormData();
  try {
    const files = await found;
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (size > drops.dataset.megabytes * 1e6 || files.length > drops.dataset.most) return refuse(drops.dataset.tooLarge);
    for (const file of files) body.append("files", new Blob([await file.arrayBuffer()]), file.name);
    asked = { files, fields };
  } catch {
    return refuse(drops.dataset.unreadable);
  }
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  await allSaved();
  const answer = await ask(drops.dataset.address, { method: "POST", body });
  if (!answer) return;
  const said = answer.said ?? answer.problems.general;
  if (answer.go) {
    sessionStorage.setItem(REMEMBERED, said);
    return answer.is_same ? location.reload() : location.assign(answer.go);
  }
  put("dropped", said);
  byId("dropped").querySelector("button")?.focus();
}

document.addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault(); // or the file would take the place of the page
  markDragging(true);
});
document.addEventListener("dragleave", (event) => event.relatedTarget || markDragging(false));
document.addEventListener("dragend", () => markDragging(false));
addEventListener("drop", () => markDragging(false), { capture: true });
document.addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  send(filesOf(event.dataTransfer), { item: itemAt(event.target) });
});
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-choose-files]") || !target.files.length) return;
  send([...target.files], { item: itemAt(target) });
  target.value = ""; // so that the same file can be chosen again once it is mended
});
onClick("earlier-names", (button) => send(asked.files, { ...asked.fields, names: button.dataset.earlierNames }));
onClick("close-dropped", () => put("dropped", ""));
document.addEventListener("keydown", (event) => event.key === "Escape" && put("dropped", ""));
document.addEventListener("occasion-changing", () => put("dropped", ""));

put("dropped", sessionStorage.getItem(REMEMBERED) ?? "");
sessionStorage.removeItem(REMEMBERED);
