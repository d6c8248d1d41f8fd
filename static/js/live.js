// What a page says when htmx gets no good answer. An old answer must not stand under new inputs.

const RETRY_MS = 3000;
const banner = document.getElementById("out-of-date");
const retries = new WeakMap();

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, target } }) => {
  clearTimeout(retries.get(elt));
  if (elt.matches("form")) target.setAttribute("aria-busy", true);
});

// A request that a newer one has replaced ends in none of these.
document.addEventListener("htmx:afterOnLoad", ({ detail }) => detail.xhr.status < 400 && succeed(detail));
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) document.addEventListener(name, fail);

// "The report is submitted" must not stand above the news that it is not.
document.addEventListener("htmx:beforeSwap", ({ detail: { target, shouldSwap } }) => {
  if (shouldSwap && "outdatesMessages" in target.dataset) document.querySelectorAll("[data-message]").forEach((message) => message.remove());
});

function succeed({ elt, target }) {
  if (elt.matches("form")) target.removeAttribute("aria-busy");
  else banner.hidden = true;
}

function fail({ detail: { elt, target, xhr, requestConfig } }) {
  if (!elt.matches("form")) return banner.removeAttribute("hidden");
  const isPassing = xhr.status === 0 || xhr.status === 429 || xhr.status > 500;
  const { offline, busy, failed } = banner.dataset;
  const textContent = !isPassing ? failed : xhr.status ? busy : offline;
  target.replaceChildren(Object.assign(document.createElement("small"), { className: "bad", textContent }));
  target.removeAttribute("aria-busy");
  const again = () => elt.isConnected && htmx.ajax(requestConfig.verb, requestConfig.path, { source: elt }).catch(() => {});
  if (isPassing) retries.set(elt, setTimeout(again, Math.max(RETRY_MS, 1000 * Number(xhr.getResponseHeader("Retry-After")) || 0)));
}
