// What every screen needs in order to talk to the server and show its answers. All words come from the server.

const PAUSE = 120; // milliseconds after the last key
const KEEPALIVE_LIMIT = 60_000; // bytes; a browser lets no larger request outlive its page
const waiting = new Map(); // the changes that wait for a pause in the typing
let lastSave = Promise.resolve();
let unanswered = 0;

export const byId = (id) => document.getElementById(id);

// Null, if there is no answer to show.
export async function ask(address, options) {
  let response;
  try {
    response = await fetch(address, options);
  } catch {
    byId("stopped").hidden = false;
    return null;
  }
  byId("stopped").hidden = response.status !== 403;
  byId("broken").hidden = response.ok || [403, 409].includes(response.status);
  const [before, after] = ["Revision-Before", "Revision-After"].map((name) => response.headers.get(name));
  if (after) document.dispatchEvent(new CustomEvent("occasion-revised", { detail: { before, after } }));
  return response.ok ? response.json() : null;
}

// Changes are sent one at a time, so that the server gets them in the order in which they were made.
export function save(address, fields) {
  const body = fields?.constructor === Object ? new URLSearchParams(fields) : fields;
  const keepalive = body instanceof URLSearchParams && String(body).length < KEEPALIVE_LIMIT;
  const send = async () => {
    const answer = await ask(address, { method: "POST", body, keepalive }).finally(() => (unanswered -= 1));
    document.dispatchEvent(new Event("occasion-changed"));
    return answer;
  };
  const isFirst = unanswered === 0;
  unanswered += 1;
  document.dispatchEvent(new Event("occasion-changing"));
  return (lastSave = isFirst ? send() : lastSave.then(send, send));
}

// A later change with the same id takes the place of one that still waits.
export function saveSoon(id, send) {
  clearTimeout(waiting.get(id)?.timer);
  waiting.set(id, { send, timer: setTimeout(sendWaiting, PAUSE) });
  document.dispatchEvent(new Event("occasion-changing"));
}

function sendWaiting() {
  for (const [id, { send, timer }] of waiting) {
    clearTimeout(timer);
    waiting.delete(id);
    send();
  }
}

export const isSaving = () => unanswered > 0 || waiting.size > 0;

export async function allSaved() {
  while (isSaving()) {
    sendWaiting();
    await lastSave;
  }
}

export function put(id, html) {
  const part = byId(id);
  if (!part || part.shown === html) return;
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const { scrollTop, scrollLeft } = part.querySelector(".reading") ?? {};
  part.innerHTML = part.shown = html;
  part.querySelector(".reading")?.scrollTo(scrollLeft, scrollTop);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

// An answer has HTML by its element's id, and problems by their field's id.
export function show(answer, within = document) {
  for (const [id, html] of Object.entries(answer.parts ?? {})) put(id, html);
  if (!answer.problems) return;
  for (const problems of within.querySelectorAll(".problems")) {
    const id = problems.id.replace(/-problems$/, "");
    put(problems.id, answer.problems[id] ?? "");
    const isWrong = Boolean(problems.querySelector(".error"));
    if (byId(id)?.matches("input, select, textarea")) byId(id).setAttribute("aria-invalid", isWrong);
    if (isWrong) unfold(problems);
  }
  if (within === document) document.body.classList.toggle("failed", answer.failed);
}

export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function onClick(name, handle) {
  document.addEventListener("click", (event) => {
    const target = event.target.closest(`[data-${name}]`);
    if (target) handle(target, event);
  });
}

// A link waits for the changes, so that the next screen has them.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not([download], [target], [href^='#'])");
  if (!link || !isSaving() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await allSaved();
  location.assign(link.href);
});
addEventListener("pagehide", sendWaiting);
addEventListener("beforeunload", sendWaiting);
