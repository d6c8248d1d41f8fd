// Small parts for the report page and the skill summaries.

// Without them, as before Safari 15.4, the links that open a dialog lead to pages of their own.
export const hasDialogs = "showModal" in document.createElement("dialog");

// Strings become text, never markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

let settling;
// Ignores taps for a moment, so that the second half of a double tap cannot hit what has just moved.
export function settle(milliseconds = 300) {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), milliseconds);
}

export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}
