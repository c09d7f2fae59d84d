// Asking a coach for hints and checks, and putting its answers on the card.

class Help {
  #hinted = null;

  constructor(play, coach) {
    Object.assign(this, { play, coach, sheet: play.sheet, goal: play.goal, words: play.words });
  }

  /** `taken` lists the hints of the game so far. */
  resume(taken) {
    this.taken = taken;
    this.#hinted = null;
  }

  /** Runs what the coach is asked, and gives nothing if that fails or the marks change meanwhile. */
  async ask(question) {
    const marks = String(this.sheet.marks);
    const waiting = setTimeout(() => this.play.advise({ text: [this.words.thinking] }), 200);
    try {
      const answer = await question();
      if (marks === String(this.sheet.marks)) return answer;
      this.play.settle();
    } catch (error) {
      this.play.advise({ text: [error.message], tone: "bad" });
    } finally {
      clearTimeout(waiting);
    }
  }

  async hint() {
    // A new hint starts from the moves that were made elsewhere too.
    if (this.#hinted?.marks !== String(this.sheet.marks)) await this.play.saving.sync();
    if (this.play.isWon) return this.play.settle();
    const marks = String(this.sheet.marks);
    if (this.#hinted?.marks !== marks) {
      const strengths = await this.ask(() => this.coach.hint());
      if (!strengths) return;
      if (this.#hinted?.marks !== marks) this.#hinted = { marks, strengths, level: 0 };
    }
    const hinted = this.#hinted;
    const full = hinted.strengths.at(-1);
    if (!full.marks?.length && !full.wrong) return this.play.advise(full);
    if (hinted.level) this.taken.pop(); // The same hint counts once, at its greatest strength.
    const level = (hinted.level = Math.min(hinted.level + 1, hinted.strengths.length));
    const hint = hinted.strengths[level - 1];
    this.taken.push({ level, technique: full.technique ?? null });
    this.play.save();
    const apply = () =>
      this.play.make(...full.marks.filter((key) => !this.sheet.facts.has(key)).map((mark) => ({ mark })));
    const ending = full.marks ? { apply } : { erase: () => this.play.make({ erase: full.wrong }) };
    this.play.advise({
      ...hint,
      title: fill(this.words.game.level, { level, count: hinted.strengths.length }),
      tone: hint.wrong && "bad",
      wanted: full.marks,
      needed: full.premises,
      roles: { wrong: hint.wrong && [hint.wrong], new: hint.marks, premise: hint.premises },
      offers: hint === full ? ending : { stronger: () => this.hint() },
    });
  }

  async check() {
    await this.play.saving.sync();
    if (this.play.isWon) return this.play.settle();
    const found = await this.ask(() => this.coach.check());
    if (!found) return;
    const verdicts = ["wrong", "lucky", "open", "right", "follows"].filter((name) => found[name]?.length);
    const text = verdicts.map((name) => fill(this.words.game.checked[name], { count: found[name].length }));
    this.play.advise({
      text: text.length ? text : [this.words.game.checked.empty],
      tone: found.wrong.length ? "bad" : "",
      roles: { wrong: found.wrong, lucky: [...(found.lucky ?? []), ...found.open] },
      offers: found.wrong.length ? { rewind: () => this.#rewind() } : {},
    });
  }

  /** Undoes until no wrong mark stands. */
  #rewind() {
    const before = this.sheet.moves.length;
    while (this.goal.wrong(this.sheet.marks).length) this.sheet.undo();
    this.#hinted = null;
    this.taken.push({ level: 1, technique: null });
    this.play.save();
    this.play.advise({ text: [fill(this.words.game.undone, { count: before - this.sheet.moves.length })] });
  }
}
