// The box that says why a cell holds.

/** The mark that settles a cell: either sign in a box of the grid, and a tick among candidates. */
function decisive(slots, facts) {
  if (slots[0].closest(".several")) return undefined;
  return slots
    .map((slot) => factAbout(facts, slot.dataset.pair))
    .find((fact) => fact && (isTick(fact.key) || slots.length === 1));
}

class Why {
  constructor(story, boards) {
    Object.assign(this, { story, boards, words: story.words.why, box: byId("why") });
    this.box.addEventListener("click", ({ target }) => target === this.box && this.box.close()); // Its backdrop.
  }

  /** `pair` is given when the click fell on one marked candidate. */
  show(cell, pair, facts) {
    const fact = pair ? factAbout(facts, pair) : decisive(slotsIn(cell), facts);
    byId("why-title").textContent = fact ? this.story.sentences[fact.key] : this.#nameOf(cell);
    byId("why-body").replaceChildren(...(fact ? this.#reasons(fact, true) : this.#stateOfOpen(cell, facts)));
    this.box.showModal();
    this.box.scrollTop = 0;
  }

  #nameOf(cell) {
    if (cell.dataset.pair) return this.boards.pairName(cell.dataset.pair);
    const [row] = itemsOf(slotsIn(cell)[0].dataset.pair);
    return `${cell.parentElement.querySelector("th").textContent} · ${this.boards.names[row]}`;
  }

  #lines(positions) {
    const line = (position) => element("li", "", this.story.link(position), " ", this.story.sentenceAt(position));
    return element("ul", "reasons", ...positions.map(line));
  }

  #headed(fact) {
    return [element("h3", "", this.story.sentences[fact.key]), ...this.#reasons(fact, false)];
  }

  #reasons(fact, unfolded) {
    const { story, words } = this;
    if (fact.ticks) {
      const facts = story.factsAt(fact.position); // A mark that no step made follows from two ticks.
      return [element("p", "", words.linked), ...fact.ticks.flatMap((key) => this.#headed(facts.get(key)))];
    }
    const parts = [];
    if (fact.supposed) parts.push(element("p", "caution", words.supposed));
    if (fact.cause !== fact.key)
      parts.push(element("p", "", words.implied, " ", element("b", "", story.sentences[fact.cause])));
    parts.push(this.#lines([fact.position]));
    const earlier = story.ancestors(fact.position);
    if (earlier.length) {
      const summary = element("summary", "", `${words.earlier} (${earlier.length})`);
      parts.push(Object.assign(element("details", "", summary, this.#lines(earlier)), { open: unfolded }));
    }
    return parts;
  }

  /** For an open cell: what is left, why the rest is out, and which step will settle it. */
  #stateOfOpen(cell, facts) {
    const { story, words } = this;
    const slots = slotsIn(cell);
    const last = story.factsAt(story.steps.length);
    const ticks = slots.flatMap((slot) => last.get(`${slot.dataset.pair}+`) ?? []);
    const settling = decisive(slots, last) ?? ticks.sort((x, y) => y.position - x.position)[0];
    const future = settling ? [words.later, " ", story.link(settling.position)] : [words.never];
    const isOpen = !settling || !facts.has(settling.key);
    const parts = isOpen ? [element("p", "", words.open, " ", ...future)] : [];
    if (slots.length > 1) {
      const left = slots.filter((slot) => !factAbout(facts, slot.dataset.pair));
      const chips = left.flatMap((slot) => [" ", element("span", "chip", slot.textContent)]);
      if (isOpen) parts.push(element("p", "", words.possible, ...chips));
      parts.push(
        ...slots.flatMap((slot) => factAbout(facts, slot.dataset.pair) ?? []).flatMap((fact) => this.#headed(fact)),
      );
    }
    return parts;
  }
}
