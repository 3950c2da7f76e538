// Sends the form whenever it changes, and puts the server's answer in place. All words come from the server.

const PAUSE = 120; // milliseconds after the last key
const byId = (id) => document.getElementById(id);
const form = byId("form");
const tab = Math.random().toString(36).slice(2);
let newest = 0; // counts the changes, so that an answer to an earlier one is dropped
let timer;
let uploading = Promise.resolve();
let building = null; // the build that the dialog shows

// Only what differs from its default, so the address stays short.
function typed() {
  const values = new URLSearchParams();
  for (const control of form.elements) {
    const value = control.type === "checkbox" && !control.checked ? control.dataset.off : control.value;
    // An empty `keep` still says which form this is.
    if (control.name && (value !== control.dataset.default || control.name === "keep")) values.set(control.name, value);
  }
  return values;
}

// Null, if there is no answer to show.
async function ask(address, options) {
  let response;
  try {
    response = await fetch(address, options);
  } catch {
    byId("stopped").hidden = false;
    return null;
  }
  byId("stopped").hidden = response.status !== 403;
  byId("broken").hidden = response.ok || [403, 409].includes(response.status);
  return response.ok ? response.json() : null;
}

function put(id, html) {
  const part = byId(id);
  if (!part || part.shown === html) return;
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const { scrollTop, scrollLeft } = part.querySelector(".reading") ?? {};
  part.innerHTML = part.shown = html;
  part.querySelector(".reading")?.scrollTo(scrollLeft, scrollTop);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function show(answer) {
  for (const [id, html] of Object.entries(answer.parts)) put(id, html);
  for (const problems of document.querySelectorAll(".problems")) {
    const id = problems.id.replace(/-problems$/, "");
    put(problems.id, answer.problems[id] ?? "");
    const isWrong = Boolean(problems.querySelector(".error"));
    byId(id)?.setAttribute("aria-invalid", isWrong);
    if (isWrong) problems.closest("details")?.setAttribute("open", "");
  }
  document.body.classList.toggle("failed", answer.failed);
}

async function refresh() {
  const asked = newest;
  const answer = await ask(`${form.dataset.answer}?tab=${tab}`, { method: "POST", body: typed() });
  if (asked !== newest) return;
  if (answer) show(answer);
  document.body.classList.remove("busy");
}

function changed(pause = 0) {
  newest += 1;
  document.body.classList.add("busy");
  history.replaceState(null, "", `?${typed()}`);
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
}

function choose(drop, token, name) {
  const held = drop.querySelector("[type=hidden]");
  held.value = token;
  drop.querySelector(".chosen").textContent = name;
  if (held.name === "data") put("reading", ""); // the corrections were for the earlier file
  changed();
}

async function upload(input, file) {
  const refuse = (words) => {
    const problem = Object.assign(document.createElement("div"), { className: "problem error", textContent: words });
    put(`${input.id}-problems`, problem.outerHTML);
  };
  if (file.size > input.dataset.megabytes * 1e6) return refuse(input.dataset.tooLarge);
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return refuse(input.dataset.unreadable);
  const kept = await ask(`${input.dataset.upload}?${new URLSearchParams({ name: file.name })}`, { method: "POST", body });
  if (kept) choose(input.closest(".drop"), kept.token, kept.name);
}

async function build(address) {
  const own = (building = {});
  put("result", "");
  put("progress", "");
  byId("dialog").showModal();
  await uploading;
  let answer = await ask(address, { method: "POST", body: typed() });
  const progress = answer?.build;
  while (answer && !answer.parts && building === own) {
    put("progress", answer.progress ?? "");
    answer = await ask(progress);
  }
  if (building !== own) return progress && ask(progress, { method: "POST" }); // that stops it
  if (answer) show(answer);
  if (!answer || answer.failed) {
    byId("dialog").close();
    return document.querySelector("[aria-invalid=true]")?.focus();
  }
  byId("ready").focus();
  document.querySelector("[data-at-once]")?.click();
}

function turn(button) {
  if (button.getAttribute("aria-disabled") === "true" && !document.body.classList.contains("busy")) return;
  byId("page").value = Math.max(1, (Number(byId("page").value) || 1) + Number(button.dataset.step));
  byId("pager").shown = null;
  changed();
}

const CLICKS = {
  build: (button) => build(button.dataset.build),
  close: () => byId("dialog").close(),
  step: turn,
  remove(button) {
    choose(button.closest(".drop"), "", "");
    button.closest(".drop").querySelector("[type=file]").focus();
  },
  token: (button) => choose(byId("field-data").closest(".drop"), button.dataset.token, button.dataset.name),
  show(link, event) {
    event.preventDefault();
    byId(link.hash.slice(1)).focus();
  },
  language(link) {
    const values = new URLSearchParams(location.search);
    values.set("ui", link.dataset.language);
    link.search = values;
  },
};

document.addEventListener("click", (event) => {
  for (const [name, handle] of Object.entries(CLICKS)) {
    const target = event.target.closest(`[data-${name}]`);
    if (target) handle(target, event);
  }
});

if (form) {
  document.addEventListener("input", ({ target }) => {
    if (target.type === "file") {
      if (target.files[0]) uploading = upload(target, target.files[0]);
      target.value = ""; // so that the same file can be chosen again once it is mended
    } else if (target.id !== "page") {
      if (target.id === "edition" && byId("page")) byId("page").value = 1;
      changed(target.matches("textarea, [type=text]") ? PAUSE : 0);
    }
  });
  document.addEventListener("change", ({ target }) => {
    if (target.id !== "page") return;
    byId("pager").shown = null; // the answer may be the same page, with its number put right
    changed();
  });
  form.addEventListener("submit", (event) => event.preventDefault());

  // A file that is dropped beside a field would otherwise take the place of the page.
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer.files[0];
    if (!file) return;
    event.preventDefault();
    const isSpreadsheet = /\.(xlsx?|ods|csv|tsv|txt)$/i.test(file.name);
    const input = event.target.closest(".field")?.querySelector("[type=file]") ?? (isSpreadsheet && byId("field-data"));
    if (input) uploading = upload(input, file);
  });
  byId("dialog")?.addEventListener("close", () => byId("dialog").open || (building = null));

  if (form.dataset.saved) {
    setInterval(async () => {
      if (document.hidden || building || !byId("stopped").hidden) return;
      if ((await ask(`${form.dataset.saved}?tab=${tab}`))?.saved) location.reload();
    }, 500);
  }
  document.body.classList.add("busy");
  refresh();
}
