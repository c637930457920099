/** Keeps a page live. Without it the console works all the same, and is brought up to date by reloading. */
export const SCRIPT = `const shown = new Map();
const liveParts = (page) => page.querySelectorAll("[data-live]");
const nameOf = (element) => element.getAttribute("href") ?? element.textContent;
for (const part of liveParts(document)) shown.set(part.id, part.innerHTML);

// Returns false where that would take away what the user is typing or copying.
function replace(part, next) {
  if (!part || shown.get(part.id) === next.innerHTML) return true;
  const focused = part.contains(document.activeElement) && document.activeElement;
  const selection = getSelection();
  if (focused instanceof HTMLInputElement || (!selection.isCollapsed && selection.containsNode(part, true))) return false;
  shown.set(part.id, next.innerHTML);
  part.replaceChildren(...next.childNodes);
  const controls = [...part.querySelectorAll("a, button, summary")];
  if (focused) controls.find((control) => nameOf(control) === nameOf(focused))?.focus({ preventScroll: true });
  return true;
}

let refreshMs = Number(document.body.dataset.refresh);
let tookMs = 0;
while (refreshMs) {
  // A view that is slow to make is asked for less often.
  await new Promise((resolve) => setTimeout(resolve, Math.max(refreshMs, Math.min(2 * tookMs, 10000))));
  if (document.hidden) continue;
  const began = performance.now();
  const text = await fetch(location.href)
    .then((response) => response.status < 500 && response.text())
    .catch(() => false);
  tookMs = performance.now() - began;
  document.getElementById("stale").hidden = Boolean(text);
  if (!text) continue;
  const page = new DOMParser().parseFromString(text, "text/html");
  if (liveParts(page).length === 0) location.reload();
  document.title = page.title;
  const replaced = [...liveParts(page)].map((next) => replace(document.getElementById(next.id), next));
  if (!replaced.includes(false)) refreshMs = Number(page.body.dataset.refresh);
}
`;
