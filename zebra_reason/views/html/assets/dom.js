// Small helpers. A page's files are joined into one script, and this one comes first.
// Users' text only ever reaches the page as text nodes.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const dataIn = (root, name) => JSON.parse(root.querySelector(`script[data-name="${name}"]`).textContent);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(text, action, className = "") {
  return Object.assign(element("button", className, text), { type: "button", onclick: action });
}

/** A button that was really disabled would drop the keyboard's focus. */
const dim = (control, isIdle) => control.setAttribute("aria-disabled", isIdle);

/** Fills a template of the language files, in which `{count:one|many}` chooses by the number. */
function fill(template, values) {
  const filled = (_, name, forms) =>
    forms?.includes("|") ? forms.split("|")[Number(values[name] !== 1)] : values[name];
  return template.replace(/\{(\w+)(?::([^}]*))?\}/g, filled);
}

/** Scrolls one pane, and never the page, until some parts are in view and clear of its sticky headings. */
function reveal(pane, parts) {
  if (!parts.length) return;
  const outer = pane.getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const stuck = (selector, size) => pane.querySelector(`table:not([hidden]) ${selector}`)?.[size] ?? 0;
  const shift = (from, room, covered, near, far) => {
    const [low, high] = [from + covered + 8, from + room - 8];
    let [start, end] = [Math.min(...boxes.map((box) => box[near])), Math.max(...boxes.map((box) => box[far]))];
    if (end - start > high - low) [start, end] = [boxes[0][near], boxes[0][far]];
    return start < low || end > high ? (start + end - low - high) / 2 : 0;
  };
  pane.scrollBy(
    shift(outer.left, pane.clientWidth, stuck("[scope=row]", "offsetWidth"), "left", "right"),
    shift(outer.top, pane.clientHeight, stuck("[scope=col][data-item]", "offsetHeight"), "top", "bottom"),
  );
}

/** Names, on each pane, the sides beyond which it has more. The style sheet draws a sign there. */
function signOverflow(root) {
  const update = (pane) => {
    const right = pane.scrollWidth - pane.clientWidth - pane.scrollLeft > 2;
    const down = pane.scrollHeight - pane.clientHeight - pane.scrollTop > 2;
    pane.parentElement.dataset.more = `${right ? "right" : ""} ${down ? "down" : ""}`;
  };
  for (const pane of all(".pane > :first-child", root)) {
    const sizes = new ResizeObserver(() => update(pane));
    [pane, ...pane.children].forEach((part) => sizes.observe(part));
    pane.addEventListener("scroll", () => update(pane), { passive: true });
  }
}

/** Finds the largest `--fit`, from 1 down to 0, at which a pane need not scroll. The style sheet makes sizes of it. */
function fitText(pane) {
  const fit = () => {
    for (let notch = 16; notch >= 0; notch--) {
      pane.style.setProperty("--fit", notch / 16);
      if (pane.scrollHeight <= pane.clientHeight + 1 && pane.scrollWidth <= pane.clientWidth + 1) break;
    }
  };
  new ResizeObserver(fit).observe(pane.parentElement);
  fit();
  return fit;
}

/** Tells the style sheet how much stands above the desk, so that the desk fills the rest of the window. */
function fitDesk(desk, signal) {
  const measure = () => desk.style.setProperty("--above", `${desk.getBoundingClientRect().top + scrollY}px`);
  addEventListener("resize", measure, { signal });
  measure();
  fitText(byId("puzzle"));
}

/** A control that was clicked hands the keys back to the page. One that was reached with Tab keeps them. */
function releaseAfterPointer(controls) {
  let byPointer = false;
  controls.addEventListener("pointerdown", () => (byPointer = true));
  controls.addEventListener("keydown", () => (byPointer = false));
  controls.addEventListener("click", ({ target }) => byPointer && target.closest("button")?.blur());
  controls.addEventListener("change", ({ target }) => byPointer && target.blur());
}

document.body.classList.add("scripted");
