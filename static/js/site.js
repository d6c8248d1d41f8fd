// Small improvements to pages that also work without them.

const DOUBLE_TAP_MS = 1000;
const CONTROLS = "a, button, input, label, select, summary, textarea";
const TYPED = "textarea, [type=text], [type=number]";

document.documentElement.classList.add("js");

function step(button) {
  const input = button.closest(".stepper").querySelector("input");
  const wanted = Number(input.value) + Number(button.dataset.step);
  input.value = Math.min(Math.max(wanted, Number(input.min)), Number(input.max));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

async function copy(button) {
  const input = document.getElementById(button.dataset.copy);
  input.select();
  // The clipboard API exists only over HTTPS, and a club's own network often has none.
  await (navigator.clipboard?.writeText(input.value) ?? document.execCommand("copy"));
  button.textContent = button.dataset.done;
}

function addRow(button) {
  const spare = button.parentElement.querySelector("[data-spare]");
  button.previousElementSibling.append(spare);
  spare.removeAttribute("data-spare");
  spare.querySelector("select").focus();
  button.hidden = !button.parentElement.querySelector("[data-spare]");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (dataset.confirm && !confirm(dataset.confirm)) event.preventDefault();
  if (dataset.step) step(button);
  if (dataset.copy) copy(button);
  if ("addRow" in dataset) addRow(button);
  if ("print" in dataset) print();
});

// Sending one form reloads the page, and so empties another that has been typed in.
document.addEventListener("submit", (event) => {
  const other = document.querySelector("[data-unsent]");
  if (!other || other === event.target || event.target.getAttribute("method") !== "post") return;
  const isTypedIn = [...other.querySelectorAll("[type=text], [type=number]")].some((input) => input.value);
  if (isTypedIn && !confirm(other.dataset.unsent)) event.preventDefault();
});

// A double tap sends a form once. The pause is short, since the back button can bring the page back.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (event.submitter && "refresh" in event.submitter.dataset) return;
  if (Date.now() - Number(form.dataset.sentAt) < DOUBLE_TAP_MS) event.preventDefault();
  else form.dataset.sentAt = Date.now();
});

// Some fields change what the rest of their form shows.
document.addEventListener("change", ({ target }) => {
  if (!target.form || !target.closest("[data-refreshes]")) return;
  // A typed box changes when it is left. If it was left for another control, a new page would take that
  // tap, or the next typing, away. A moment later the focus has moved on.
  setTimeout(() => {
    const next = document.activeElement;
    if (target.matches(TYPED) && (pressed || (next !== target && next.matches(CONTROLS)))) return;
    sessionStorage.setItem("scroll", scrollY);
    target.form.querySelector("[data-refresh]").click();
  });
});

// Safari gives no focus to a button or a link that is tapped.
let pressed;
document.addEventListener("pointerdown", ({ target }) => (pressed = target.closest(CONTROLS)?.matches(":not(:focus)")));
for (const name of ["input", "pointercancel"]) document.addEventListener(name, () => (pressed = false));

const isEdited = (form) =>
  [...form.elements].some((field) =>
    field.options ? field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected)) : field.matches(TYPED) && field.value !== field.defaultValue,
  );

// What was typed before htmx had loaded, or came back with the back button, must reach the running totals.
addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[hx-trigger*=change]")) if (isEdited(form)) form.dispatchEvent(new Event("change"));
});

// Any link saves such a form on the way to its page.
document.addEventListener("click", (event) => {
  const form = document.querySelector("[data-saved-on-leaving]");
  const link = event.target.closest("a[href^='/']:not(.skill, [data-in-place])");
  if (!form || !link || event.ctrlKey || event.metaKey || !isEdited(form)) return;
  event.preventDefault();
  const sender = Object.assign(document.createElement("button"), { name: "next", value: link.getAttribute("href"), hidden: true });
  form.appendChild(sender).click();
});

// News from another phone does not replace a form that is being filled in. The server joins the two.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if ([...detail.target.querySelectorAll("form")].some(isEdited)) detail.shouldSwap = false;
});

// The next person on this phone must not find the last one's reports.
document.addEventListener("submit", ({ target }) => {
  if (!/^\/accounts\/log(in|out)\//.test(target.getAttribute("action"))) return;
  for (const key of Object.keys(localStorage)) if (key.startsWith("torshov-news/")) localStorage.removeItem(key);
});

document.addEventListener("DOMContentLoaded", () => {
  if (sessionStorage.scroll) scrollTo(0, Number(sessionStorage.scroll));
  sessionStorage.removeItem("scroll");
  const faults = document.querySelectorAll(".errorlist");
  for (const fault of faults) {
    for (let fold = fault.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
  faults[0]?.scrollIntoView({ block: "center" });
});

navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
