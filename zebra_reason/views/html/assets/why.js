// The box that says why a cell holds.

const whyBox = byId("why");

function stepLink(position) {
  const link = element("button", "link", stepAt(position).title);
  link.dataset.position = position;
  return link;
}

const stepLine = (position) => element("li", "", stepLink(position), " ", sentenceAt(position));
const stepLines = (positions) => element("ul", "reasons", ...positions.map(stepLine));

/** A mark that no step made follows from two ticks. */
function reasonsForLink(fact) {
  const facts = factsAt(fact.position);
  const each = fact.ticks.flatMap((key) => [element("h3", "", sentences[key]), ...reasonsFor(facts.get(key), false)]);
  return [element("p", "", words.why.linked), ...each];
}

function reasonsFor(fact, unfolded) {
  if (fact.ticks) return reasonsForLink(fact);
  const parts = [];
  if (fact.supposed) parts.push(element("p", "caution", words.why.supposed));
  if (fact.cause !== fact.key) parts.push(element("p", "", words.why.implied, " ", element("b", "", sentences[fact.cause])));
  parts.push(stepLines([fact.position]));
  const earlier = ancestors(fact.position);
  if (earlier.length) {
    const summary = element("summary", "", `${words.why.earlier} (${earlier.length})`);
    parts.push(Object.assign(element("details", "", summary, stepLines(earlier)), { open: unfolded }));
  }
  return parts;
}

/** For an open cell: what is left, why the rest is out, and which step will settle it. */
function stateOfOpen(cell, facts) {
  const slots = slotsIn(cell);
  const settling = decisive(slots, factsAt(steps.length));
  const future = settling ? [words.why.later, " ", stepLink(settling.position)] : [words.why.never];
  const parts = [element("p", "", words.why.open, " ", ...future)];
  if (slots.length > 1) {
    const left = slots.filter((slot) => !factAbout(facts, slot.dataset.pair));
    parts.push(element("p", "", words.why.possible, ...left.flatMap((slot) => [" ", element("span", "chip", slot.textContent)])));
    for (const fact of slots.map((slot) => factAbout(facts, slot.dataset.pair)).filter(Boolean)) {
      parts.push(element("h3", "", sentences[fact.key]), ...reasonsFor(fact, false));
    }
  }
  return parts;
}

/** The mark that settles a cell: either sign in a box of the grid, and a tick among candidates. */
function decisive(slots, facts) {
  return slots.map((slot) => factAbout(facts, slot.dataset.pair)).find((fact) => fact?.tick || slots.length === 1);
}

/** `pair` is given when the click fell on one marked candidate. */
function showWhy(cell, pair, facts) {
  const fact = pair ? factAbout(facts, pair) : decisive(slotsIn(cell), facts);
  byId("why-title").textContent = fact ? sentences[fact.key] : cellName(cell);
  byId("why-body").replaceChildren(...(fact ? reasonsFor(fact, true) : stateOfOpen(cell, facts)));
  whyBox.showModal();
  whyBox.scrollTop = 0;
}
