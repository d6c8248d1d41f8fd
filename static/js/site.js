// Small improvements to pages that also work without them.

const DOUBLE_TAP_MS = 1000;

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
document.addEventListener("change", (event) => {
  const { form } = event.target;
  if (!form || !event.target.closest("[data-refreshes]")) return;
  // A moment later the focus has moved on. If it is in a box to type in, a new page would lose the typing.
  setTimeout(() => {
    const next = document.activeElement;
    if (next !== event.target && next.matches("textarea, [type=text], [type=number]")) return;
    sessionStorage.setItem("scroll", scrollY);
    form.requestSubmit(form.querySelector("[data-refresh]"));
  });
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
