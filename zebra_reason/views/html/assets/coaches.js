// Where hints and checks come from. `hint` gives one hint in its strengths, and `check` sorts the marks.

/** For a game in a file. It looks up which step of the trace the learner needs next, and which clue a mark breaks. */
class TraceCoach {
  #makers = new Map();

  /** Each of `hints` is a step of the trace, or the story of a guess. `mistakes` has a sentence for each wrong mark. */
  constructor(sheet, goal, { hints, mistakes, clueWays, words }, boards) {
    Object.assign(this, { sheet, goal, hints, mistakes, clueWays, words, boards });
    this.steps = hints.map((strengths) => strengths.at(-1));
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

  /** A mark is refuted by one clue, by a step that makes its opposite, or by the ticks that tie its items to others. */
  #against(wrong) {
    const { sheet, goal, words } = this;
    const mistakes = goal.wrong(sheet.marks);
    const right = sheet.marks.filter((key) => !mistakes.includes(key));
    const facts = sheet.factsOf(right);
    const named = { text: [this.mistakes[wrong]], wrong };
    const { ground, steps } = this.#stepsAgainst(wrong, facts);
    const isOneStep = steps.length === 1 && ground[0] === opposite(wrong);
    const reason =
      (isOneStep && steps[0].lines.length === 1 && steps[0]) ||
      this.#byOneClue(wrong, right) ||
      (isOneStep && steps[0]) ||
      (!steps.length && { clues: [], premises: ground, lines: [{ text: words.game.clashes }] });
    if (!reason) return [named, { ...named, text: [...named.text, fill(words.game.far, { count: steps.length })] }];
    const { clues, premises, lines, sentences } = reason;
    const marks = [...new Set([...(reason.marks ?? []), opposite(wrong)])];
    return [
      named,
      { ...named, text: [...named.text, clues.length ? words.game.against_clues : words.game.against_marks], clues },
      { ...named, text: [...named.text, words.why], clues, lines, premises, marks, sentences },
    ];
  }

  #stepsAgainst(wrong, facts) {
    const { goal } = this;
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
    return { ground: usable[ways.indexOf(way)], steps: way.map((index) => this.steps[index]) };
  }

  /** The clue that has no way left beside the wrong mark and the fewest of the `right` ones. */
  #byOneClue(wrong, right) {
    const breaks = (ways, marks) => {
      const facts = this.sheet.factsOf([...marks, wrong]);
      return ways.every((way) => way.some((key) => facts.has(opposite(key))));
    };
    const fewest = (ways) =>
      right.reduce((kept, key) => {
        const rest = kept.filter((other) => other !== key);
        return breaks(ways, rest) ? rest : kept;
      }, right);
    const broken = this.clueWays.filter(({ ways }) => breaks(ways, right));
    const [found] = broken
      .map((each) => ({ ...each, premises: fewest(each.ways) }))
      .sort((x, y) => x.premises.length - y.premises.length);
    if (!found) return null;
    const { clue, ways, premises } = found;
    const { numbering, names } = this.boards;
    const others = new Set(ways.flat().flatMap(itemsOf).filter((x) => !numbering.isRow(x) && !itemsOf(wrong).includes(x)));
    const isCrowdedOut = others.size === 1 && isTick(wrong) && numbering.isRow(itemsOf(wrong)[0]) && numbering.isSingle([...others][0]);
    const values = { clue: all("#puzzle .clues .number")[clue].textContent, item: names[[...others][0]] };
    const text = [this.words.game[isCrowdedOut ? "no_place" : "breaks"], ...(premises.length ? [this.words.game.beside] : [])];
    return { clues: [clue], premises, lines: [{ text: text.map((each) => fill(each, values)).join(" ") }] };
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

  weigh(tick, clues, premises) {
    return send(`${this.address}/reason`, { moves: [], tick, clues, premises });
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
