// Where hints and checks come from. `hint` gives one hint in its strengths, and `check` sorts the marks.

const LONGEST_REASON = 4; // More steps against a wrong mark would give away much of the puzzle.

/** For a game in a file. It reasons about no clue: it only looks up which step of the trace the learner needs next. */
class TraceCoach {
  #makers = new Map();

  /** Each of `hints` is a step of the trace, or the story of a guess. `mistakes` has a sentence for each wrong mark. */
  constructor(sheet, goal, { hints, mistakes, words }) {
    Object.assign(this, { sheet, goal, hints, mistakes, words, steps: hints.map((strengths) => strengths.at(-1)) });
    this.steps.forEach(({ marks }, index) => {
      for (const key of marks.flatMap((mark) => sheet.implied(mark)))
        if (!this.#makers.has(key)) this.#makers.set(key, index);
    });
  }

  hint() {
    const [wrong] = this.goal.wrong(this.sheet.marks);
    if (wrong) return this.#against(wrong);
    const facts = this.sheet.facts;
    return this.hints[shortest(this.goal.missing(this.sheet.marks).map((tick) => this.#wayTo([tick], facts)))[0]];
  }

  check() {
    const { marks } = this.sheet;
    const wrong = this.goal.wrong(marks);
    const open = marks.filter((key) => !this.goal.truth(...itemsOf(key)));
    return { wrong, open, right: marks.filter((key) => ![...wrong, ...open].includes(key)) };
  }

  /** The steps, in order, that lead from the learner's facts to some marks. */
  #wayTo(marks, facts) {
    const way = new Set();
    const need = (keys) => keys.forEach((key) => facts.has(key) || way.add(this.#makers.get(key)));
    need(marks);
    for (const index of way) need(this.steps[index].premises);
    return [...way].sort((a, b) => a - b);
  }

  /** A mark is refuted by a step that makes its opposite, or by the ticks that tie its items to others. */
  #against(wrong) {
    const { sheet, goal, words } = this;
    const mistakes = goal.wrong(sheet.marks);
    const facts = sheet.factsOf(sheet.marks.filter((key) => !mistakes.includes(key)));
    const [a, b] = itemsOf(wrong);
    const rowsOf = (item) => goal.numbering.rows.filter((row) => goal.has[item] & (1 << row));
    const withRow = (row) => [a, b].filter((item) => item !== row).map((item) => goal.truth(row, item));
    const near = [a, b, ...rowsOf(a), ...rowsOf(b)];
    const ties = goal.ticks.filter((key) => itemsOf(key).some((item) => near.includes(item)));
    const byRows = [a, b].filter(goal.numbering.isSingle).flatMap(rowsOf).map(withRow);
    const grounds = [[opposite(wrong)], ...byRows, ties.length ? ties : goal.ticks];
    const usable = grounds.filter((keys) => keys.every((key) => facts.has(key) || this.#makers.has(key)));
    const ways = usable.map((keys) => this.#wayTo(keys, facts));
    const way = shortest(ways);
    const [ground, steps] = [usable[ways.indexOf(way)], way.map((index) => this.steps[index])];
    const named = { text: [this.mistakes[wrong]], wrong };
    if (steps.length > LONGEST_REASON) {
      const far = { ...named, text: [...named.text, fill(words.game.far, { count: steps.length })] };
      return [named, far];
    }
    const premises = [...ground, ...steps.flatMap((step) => step.premises)].filter((key) => facts.has(key));
    const clues = [...new Set(steps.flatMap((step) => step.clues))].sort((x, y) => x - y);
    const lines = steps.flatMap((step) => step.lines);
    if (ground[0] !== opposite(wrong) || !lines.length) lines.push({ text: words.game.clashes });
    const marks = [...new Set([...steps.flatMap((step) => step.marks), opposite(wrong)])];
    return [
      named,
      { ...named, text: [...named.text, clues.length ? words.game.against_clues : words.game.against_marks], clues },
      {
        ...named,
        text: [...named.text, steps.length > 1 ? words.game.in_turn : words.why],
        clues,
        lines,
        premises,
        marks,
      },
    ];
  }
}

const shortest = (lists) => lists.reduce((best, list) => (list.length < best.length ? list : best));

/** For the app, whose engine works from any marks and can tell a lucky guess. */
class EngineCoach {
  constructor(sheet, address) {
    Object.assign(this, { sheet, address });
  }

  hint() {
    return send(`${this.address}/hint`, { moves: this.sheet.moves });
  }

  check() {
    return send(`${this.address}/check`, { moves: this.sheet.moves });
  }
}

/** Gives the server's answer, or throws its message with the answer for a cause. One still at work is asked again. */
async function send(address, data) {
  const method = data ? "POST" : "GET";
  const request = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(data) };
  const response = await fetch(address, request).catch(() => Promise.reject(new Error(byId("frame").dataset.offline)));
  if (response.status === 202) return send(address, data);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error, { cause: answer });
  return answer;
}
