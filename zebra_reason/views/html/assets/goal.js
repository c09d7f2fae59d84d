// Measuring a learner's marks against the ticks that solve the puzzle.

/** Each item's group: the items that some ticks tie it to, directly or through others. */
function groupsBy(ticks) {
  const groups = new Map();
  const of = (item) => groups.get(item) ?? [item];
  for (const [a, b] of ticks.map(itemsOf)) {
    const joined = [...new Set([...of(a), ...of(b)])];
    joined.forEach((item) => groups.set(item, joined));
  }
  return of;
}

class Goal {
  constructor(size, ticks) {
    Object.assign(this, { size, ticks, groupOf: groupsBy(ticks) });
  }

  /** The true mark between two items, unless the clues leave that open. */
  truth(a, b) {
    const kinds = (item) => this.groupOf(item).map((each) => Math.floor(each / this.size));
    if (this.groupOf(a).includes(b)) return keyOf(a, b, "+");
    return kinds(a).some((kind) => kinds(b).includes(kind)) ? keyOf(a, b, "x") : null;
  }

  wrong(marks) {
    return marks.filter((key) => this.truth(...itemsOf(key)) === opposite(key));
  }

  /** The ticks of the solution that these marks do not yet give. */
  missing(marks) {
    const groupOf = groupsBy(marks.filter(isTick));
    return this.ticks.filter((key) => !groupOf(itemsOf(key)[0]).includes(itemsOf(key)[1]));
  }

  isReached(marks) {
    return !this.wrong(marks).length && !this.missing(marks).length;
  }

  /** How many items the ticks tie to a row, rightly or not, and how many there are to tie. */
  progress(marks) {
    const groupOf = groupsBy(marks.filter(isTick));
    const items = this.ticks.map(itemsOf).flatMap(([row, item]) => (row < this.size ? [item] : []));
    return {
      done: items.filter((item) => groupOf(item).some((other) => other < this.size)).length,
      total: items.length,
    };
  }
}
