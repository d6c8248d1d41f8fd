// The builder's address follows its form, so that a reload or a bookmark brings the roster back.

const form = document.getElementById("builder");

form.addEventListener("change", ({ target }) => {
  // Other rules or another race load a new page, and the back button must find this one as it was.
  if (target.closest("[data-refreshes]")) return;
  const filledIn = [...new FormData(form)].filter(([, value]) => value !== "");
  history.replaceState(null, "", `?${new URLSearchParams(filledIn)}`);
});

// New players' fields take a moment to come, and what was typed meanwhile must stay.
let typed;
form.addEventListener("htmx:beforeSwap", () => (typed = new FormData(form)));
form.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "extras") return;
  for (const field of target.querySelectorAll("[name]")) {
    if (typed.has(field.name)) field.value = typed.get(field.name);
  }
  form.dispatchEvent(new Event("change"));
});
