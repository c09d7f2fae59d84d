// What is known at each step of an explanation. A position counts steps from 1, and 0 is the start.

class Story {
  /** `address` gives the link to a position. */
  constructor(address) {
    Object.assign(this, dataIn(document, "story"), { address, lines: all("#steps li"), told: all("#steps summary") });
  }

  at(position) {
    return this.steps[position - 1];
  }

  /** The thought of the telling that covers a position, with its words. */
  thoughtAt(position) {
    const index = this.thoughts.findIndex(({ start, end }) => start <= position && position <= end);
    return this.thoughts[index] && { ...this.thoughts[index], line: this.told[index] };
  }

  sentenceAt(position) {
    return this.lines[position - 1].querySelector(".sentence").textContent;
  }

  link(position) {
    const link = Object.assign(element("a", "link", this.at(position).title), { href: this.address(position) });
    link.dataset.position = position;
    return link;
  }

  /** The marks that stand at a position, by key, each with the step that made it. */
  factsAt(position) {
    const facts = new Map();
    this.steps.slice(0, position).forEach((step, index) => {
      if (step.until <= position) return;
      const supposed = step.guesses.length > 0;
      for (const [key, cause] of Object.entries(step.made))
        facts.set(key, { key, cause, position: index + 1, supposed });
      for (const [key, ticks] of Object.entries(step.linked)) facts.set(key, { key, ticks, position: index + 1 });
    });
    return facts;
  }

  /** Every earlier step that a step rests on, directly or not, in order. */
  ancestors(position) {
    const found = new Set(this.at(position)?.sources);
    for (const source of found) this.at(source).sources.forEach((earlier) => found.add(earlier));
    return [...found].sort((a, b) => a - b);
  }
}
