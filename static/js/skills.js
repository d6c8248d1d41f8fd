// Opens a skill's summary over the page. Without this, its link leads to a page of its own.

import { ask } from "./asking.js";
import { element, hasDialogs } from "./elements.js";

const dialog = document.getElementById("skill-summary");
const [heading, content, offline] = ["h2", "[data-content]", "[data-offline]"].map((part) => dialog.querySelector(part));
let latest;

async function open(link) {
  const gist = element("p", { className: "gist", textContent: link.title });
  heading.textContent = link.dataset.inPlace ?? link.textContent;
  content.replaceChildren(gist);
  offline.hidden = true;
  if (!dialog.open) dialog.showModal();
  heading.focus();
  latest = link;
  const response = await ask(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  const entry = response?.ok && response.text;
  if (latest !== link) return;
  if (entry) htmx.swap(content, entry, { swapStyle: "innerHTML" });
  offline.hidden = Boolean(entry);
}

document.addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
  const link = event.target.closest("a.skill, a[data-in-place]");
  if (!link || !hasDialogs || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  open(link);
});
