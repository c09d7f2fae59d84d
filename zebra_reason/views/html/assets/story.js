// What is known at each step. The page joins story.js, board.js, why.js and walk.js into one script.
// A position counts steps from 1, and 0 is the start. Users' text only ever reaches the page as text nodes.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const { steps, sentences, words } = JSON.parse(byId("story").textContent);
const stepAt = (position) => steps[position - 1];
const listedSteps = all("#steps li");
const sentenceAt = (position) => listedSteps[position - 1].querySelector(".sentence").textContent;
const pairOf = (key) => key.slice(0, -1);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** The marks that stand at a position, by key, each with the step that made it. */
function factsAt(position) {
  const facts = new Map();
  steps.slice(0, position).forEach((step, index) => {
    if (step.until <= position) return;
    for (const [key, cause] of Object.entries(step.made)) {
      facts.set(key, { key, cause, position: index + 1, tick: key.endsWith("+"), supposed: step.guesses.length > 0 });
    }
    for (const [key, ticks] of Object.entries(step.linked)) facts.set(key, { key, ticks, position: index + 1, tick: key.endsWith("+") });
  });
  return facts;
}

const factAbout = (facts, pair) => facts.get(`${pair}+`) ?? facts.get(`${pair}x`);

/** Every earlier step that a step rests on, directly or not, in order. */
function ancestors(position) {
  const found = new Set(stepAt(position)?.sources);
  for (const source of found) stepAt(source).sources.forEach((earlier) => found.add(earlier));
  return [...found].sort((a, b) => a - b);
}

/** Scrolls one pane, and never the page, so that a part of it is in view and clear of sticky headings. */
function reveal(pane, part) {
  if (!part) return;
  const [outer, inner] = [pane, part].map((each) => each.getBoundingClientRect());
  const shift = (start, end, from, to) => {
    const margin = Math.min(90, (to - from) / 4);
    return start < from + margin || end > to ? (start + end - from - to) / 2 : 0;
  };
  pane.scrollBy(
    shift(inner.left, inner.right, outer.left, outer.right),
    shift(inner.top, inner.bottom, outer.top, outer.bottom),
  );
}
