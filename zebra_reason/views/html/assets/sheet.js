// A learner's moves, and the marks that they leave standing.

/** Moves are `{mark: key}`, `{erase: key}` and `{strike: number}`. The marks are whatever they leave standing. */
class Sheet {
  constructor(numbering, { moves = [], undone = [] } = {}) {
    Object.assign(this, { numbering, moves, undone });
  }

  /** The mark itself and, for a tick, the crosses for which it leaves no room. */
  implied(key) {
    const [a, b] = itemsOf(key);
    const crosses = (item, partner) => this.numbering.rivals(item, partner).map((rival) => keyOf(item, rival, "x"));
    return isTick(key) ? [key, ...crosses(a, b), ...crosses(b, a)] : [key];
  }

  /** The learner's own, earliest first. A new mark rubs out those that it contradicts. */
  get marks() {
    const standing = new Set();
    for (const { mark, erase } of this.moves) {
      standing.delete(erase);
      if (!mark) continue;
      this.implied(mark).forEach((key) => standing.delete(opposite(key)));
      standing.add(mark);
    }
    return [...standing];
  }

  /** For the board: these marks, with the crosses that their ticks bring. */
  factsOf(marks) {
    const facts = new Map(marks.map((key) => [key, { key }]));
    for (const key of marks.flatMap((mark) => this.implied(mark).slice(1))) facts.set(key, { key, isBrought: true });
    return facts;
  }

  get facts() {
    return this.factsOf(this.marks);
  }

  isStruck(clue) {
    return this.moves.filter(({ strike }) => strike === clue).length % 2 === 1;
  }

  make(move) {
    this.moves.push(move);
    this.undone = [];
  }

  undo() {
    return shift(this.moves, this.undone);
  }

  redo() {
    return shift(this.undone, this.moves);
  }
}

function shift(source, target) {
  const move = source.pop();
  if (move) target.push(move);
  return move;
}
