// Measuring a learner's marks against the ticks that solve the puzzle. answer_key.py does the same.

class Goal {
  /** `has` and `lacks` give each item masks of rows. `truths` are the marks of the statements. */
  constructor(numbering, ticks, { has, lacks, truths }) {
    const sheet = new Sheet(numbering);
    const known = new Set([...ticks.flatMap((key) => sheet.implied(key)), ...truths]);
    Object.assign(this, { numbering, ticks, has, lacks, known });
  }

  /** The true mark between two items, unless the clues leave that open. */
  truth(a, b) {
    const [tick, cross] = [keyOf(a, b, "+"), keyOf(a, b, "x")];
    if (this.known.has(tick) || this.has[a] & this.has[b]) return tick;
    const isApart = (this.lacks[a] | this.lacks[b]) === 2 ** this.numbering.rows.length - 1;
    return this.known.has(cross) || isApart ? cross : null;
  }

  wrong(marks) {
    return marks.filter((key) => this.truth(...itemsOf(key)) === opposite(key));
  }

  /** What the ticks tie an item to: directly, or through items that only one row has. */
  #tiesBy(marks) {
    const ties = marks.filter(isTick).map(itemsOf);
    return (item) => {
      const tied = new Set([item]);
      for (const each of tied)
        if (each === item || this.numbering.isSingle(each))
          ties.filter((pair) => pair.includes(each)).forEach((pair) => pair.forEach((x) => tied.add(x)));
      return tied;
    };
  }

  /** The ticks of the solution that these marks do not yet give. */
  missing(marks) {
    const tiedTo = this.#tiesBy(marks);
    return this.ticks.filter((key) => !tiedTo(itemsOf(key)[0]).has(itemsOf(key)[1]));
  }

  isReached(marks) {
    return !this.wrong(marks).length && !this.missing(marks).length;
  }

  /** How many items the ticks tie to a row, rightly or not, and how many there are to tie. */
  progress(marks) {
    const { numbering } = this;
    const sortOf = (item) => (numbering.isSingle(item) ? item : `any of ${numbering.entries[item]?.category}`);
    const wanted = this.ticks.map(itemsOf).flatMap(([row, item]) => (numbering.isRow(row) ? [sortOf(item)] : []));
    const found = numbering.rows.map(this.#tiesBy(marks)).flatMap((tied) => [...tied].map(sortOf));
    const count = (sorts, sort) => sorts.filter((each) => each === sort).length;
    const each = [...new Set(wanted)].map((sort) => Math.min(count(wanted, sort), count(found, sort)));
    return { done: each.reduce((sum, number) => sum + number, 0), total: wanted.length };
  }
}
