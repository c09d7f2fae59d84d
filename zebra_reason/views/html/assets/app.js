// What every page of the app does. Its forms and links work without this.

const frame = byId("frame");
const address = location.pathname + location.search;

/** What was sent is forgotten once another page shows that it was taken. After a refusal, Back still finds it. */
function forgetWhatWasTaken() {
  const [name, from] = JSON.parse(sessionStorage.getItem("sent")) ?? [];
  sessionStorage.removeItem("sent");
  if (name && from !== address && !document.querySelector("[role=alert]")) sessionStorage.removeItem(name);
}

/** What is typed in a form outlasts a reload, and Back. On a reading it also outlasts other corrections. */
function keepTyping(field) {
  const { scope } = document.querySelector("main").dataset;
  const name = `typed ${scope ?? location.pathname} ${field.form.elements.edit?.value} ${field.name}`;
  const noteSent = () => sessionStorage.setItem("sent", JSON.stringify([name, address]));
  if (scope) field.form.addEventListener("submit", noteSent);
  const typed = sessionStorage.getItem(name);
  if (typed !== null && typed !== field.value) {
    field.value = typed;
    field.closest("details")?.setAttribute("open", "");
  }
  field.addEventListener("input", () => {
    try {
      sessionStorage.setItem(name, field.value);
    } catch {
      sessionStorage.removeItem(name); // It is too long to keep, and an earlier state would mislead.
    }
  });
}

/** A browser shows a refusal badly if it comes while it is still sending, so the size is checked first. */
function checkSize(field) {
  const size = field.files ? (field.files[0]?.size ?? 0) : new Blob([field.value]).size;
  field.setCustomValidity(size > 0.99 * frame.dataset.limit ? frame.dataset.tooLarge : "");
}

async function copy(control) {
  const source = byId(control.dataset.copies);
  source.select(); // If the clipboard is refused, the user can still copy what is selected.
  try {
    await navigator.clipboard.writeText(source.value);
  } catch {
    return;
  }
  control.nextElementSibling.textContent = control.dataset.done;
}

async function awaitWork(bar) {
  const answer = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(() => null);
  if (!answer) return (byId("waiting").textContent = frame.dataset.offline);
  if (answer.status !== 202) return location.reload();
  if (answer.headers.get("Share-Done")) bar.value = answer.headers.get("Share-Done");
  awaitWork(bar);
}

/** A form that leads back to the same sentence leaves that sentence where it was in the window. */
function holdPlace() {
  const row = location.hash.startsWith("#sentence-") && byId(location.hash.slice(1));
  const [id, top] = JSON.parse(sessionStorage.getItem("place")) ?? [];
  sessionStorage.removeItem("place");
  if (row && row.id === id) {
    row.style.scrollMarginTop = `${Math.max(top, byId("verdict").offsetHeight)}px`;
    row.scrollIntoView();
  }
  const note = ({ target }) => {
    const from = target.closest("a, button") && target.closest(".sentences > li");
    if (from) sessionStorage.setItem("place", JSON.stringify([from.id, from.getBoundingClientRect().top]));
  };
  document.addEventListener("click", note);
}

if (!byId("working")) forgetWhatWasTaken();
all("form:not([data-forgets]) :is(textarea, select, input:not([type=hidden], [type=file], [type=checkbox]))").forEach(
  keepTyping,
);
for (const field of all("textarea, [type=file]")) field.addEventListener("input", () => checkSize(field));
for (const field of all("[data-submits]")) field.addEventListener("change", () => field.form.requestSubmit());
for (const control of all("[data-copies]")) control.addEventListener("click", () => copy(control));
addEventListener("pageshow", () => all("[data-submits]").forEach((field) => (field.value = "")));
document.addEventListener("click", ({ target }) => target.closest("#languages") || (byId("languages").open = false));
for (const link of all("#languages a")) link.addEventListener("click", () => (link.hash = location.hash));
holdPlace();
if (byId("working")) awaitWork(byId("working"));
