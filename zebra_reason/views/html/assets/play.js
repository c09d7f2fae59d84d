// A game: the learner's moves, and what the card says about them.

class Play {
  #advice = {};

  constructor(signal) {
    const data = (this.data = dataIn(document, "game"));
    this.words = data.words;
    this.boards = new Boards(document.querySelector(".stage"), () => {
      this.liked = this.boards.view;
      this.#draw();
    });
    this.liked = this.boards.view;
    this.goal = new Goal(this.boards.numbering, data.goal, data.key);
    this.saving = new Saving(data, this.boards.numbering);
    this.sheet = new Sheet(this.boards.numbering);
    const coach = data.address
      ? new EngineCoach(this.sheet, data.address)
      : new TraceCoach(this.sheet, this.goal, data, this.boards);
    this.help = new Help(this, coach);
    this.reasons = new Reasons(this, coach);
    this.actions = {
      undo: () => this.#revisit(this.sheet.undo()),
      redo: () => this.#revisit(this.sheet.redo()),
      hint: () => this.help.hint(),
      check: () => this.help.check(),
      restart: () =>
        this.advise({ text: [this.words.game.sure], offers: { wipe: () => this.#wipe(), keep: () => this.settle() } }),
    };
    new Pencil(this.boards, this);
    for (const [id, action] of Object.entries(this.actions)) byId(id).addEventListener("click", action);
    all("#puzzle .clues button").forEach((clue, strike) =>
      clue.addEventListener("click", () => this.reasons.pick("clues", strike) || this.make({ strike })),
    );
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    fitDesk(byId("game"), signal);
    this.#adopt(played(this.saving.game));
    this.saving.watch((game) => this.#catchUp(game), (trouble) => (byId("trouble").textContent = trouble), signal);
    if (!this.sheet.moves.length)
      this.advise({ text: [this.words.game[matchMedia("(hover: none)").matches ? "tap" : "click"]], isGreeting: true });
  }

  get facts() {
    return this.sheet.facts;
  }

  get isWon() {
    return this.goal.isReached(this.sheet.marks);
  }

  /** What the pencil does: a tick may need its reason first. */
  draw(move) {
    if (!this.reasons.isOn || !move.mark || !isTick(move.mark) || this.isWon) return this.make(move);
    const cross = opposite(move.mark); // The first of two clicks has made it.
    if (this.sheet.marks.includes(cross)) this.make({ erase: cross });
    this.reasons.ask(move.mark);
  }

  pick(pair) {
    return this.reasons.pick("premises", factAbout(this.facts, pair)?.key);
  }

  make(...moves) {
    if (this.isWon && moves.some((move) => !("strike" in move))) return; // A stray tap must not spoil the ending.
    moves.forEach((move) => this.sheet.make(move));
    this.#changed();
  }

  refuse() {
    if (!this.isWon) this.advise({ text: [this.words.game.brought] });
  }

  #adopt({ moves = [], undone = [], hints = [] }) {
    Object.assign(this.sheet, { moves, undone });
    this.help.resume(hints);
    this.settle();
  }

  #catchUp(game) {
    this.#adopt(game);
    if (!this.isWon) this.advise({ text: [this.words.game.caught_up] });
  }

  #wipe() {
    this.#adopt({});
    this.save();
  }

  save() {
    this.saving.save({ moves: this.sheet.moves, undone: this.sheet.undone, hints: this.help.taken });
  }

  #revisit(move) {
    if (!move) return;
    this.#changed();
    const slot = !("strike" in move) && this.boards.slot(move.mark ?? move.erase);
    if (slot) reveal(this.boards.pane, [slot]);
  }

  /** A hint stays up while the learner works on it: until its marks are made, or one that it rests on is gone. */
  #changed() {
    this.save();
    const { facts } = this;
    const { wanted = [], needed = [], wrong } = this.#advice;
    const isOpen =
      !wanted.every((key) => facts.has(key)) && needed.every((key) => facts.has(key)) && (!wrong || facts.has(wrong));
    if (isOpen && !this.isWon) this.#draw();
    else this.settle();
  }

  /** What the card says when nothing has been asked. */
  settle() {
    const { done, total } = this.goal.progress(this.sheet.marks);
    const isSpoilt = !this.isWon && done === total && this.goal.wrong(this.sheet.marks).length;
    this.advise(
      isSpoilt ? { text: [this.words.full_but_wrong], tone: "bad", offers: { check: () => this.help.check() } } : {},
    );
  }

  /** The houses have no cell for some marks. Advice on one of those shows the grid for as long as it stands. */
  advise(advice) {
    const { boards } = this;
    const hadFocus = byId("card").contains(document.activeElement);
    this.#advice = advice;
    this.reasons.stop();
    const about = advice.roles?.wrong?.[0] ?? advice.roles?.new?.[0];
    const [item] = about ? itemsOf(about) : [0];
    const view = boards.numbering.isItem(item) && !boards.numbering.isRow(item) ? "staircase" : this.liked;
    if (view !== boards.view) boards.choose(view);
    this.#drawCard();
    this.#draw();
    boards.revealRoles();
    if (hadFocus) (byId("offers").firstChild ?? byId("hint")).focus({ preventScroll: true });
  }

  /** The standing ticks for which a reason was asked. */
  #reasoned() {
    const latest = this.sheet.marks.map((key) => this.sheet.moves.findLast(({ mark }) => mark === key));
    return latest.filter((move) => "held" in move).map(({ mark, held }) => ({ held, name: this.boards.pairName(pairOf(mark)) }));
  }

  #drawCard() {
    const { title = "", text = [], tone, lines = [], clues = [], offers = {} } = this.#advice;
    const { isWon } = this;
    const line = ({ id, text, kind }) =>
      element("li", kind ?? "", ...(id ? [element("b", "number", id)] : []), element("span", "", text));
    byId("card").dataset.tone = tone || (isWon ? "good" : "");
    byId("title").textContent = title;
    byId("advice").replaceChildren(
      ...text.map((each) => element("p", "", each)),
      element("ol", "lines", ...lines.map(line)),
    );
    byId("offers").replaceChildren(
      ...Object.entries(offers).map(([name, action]) => button(this.words.game.offer[name], action)),
    );
    byId("won").hidden = !isWon || text.length > 0;
    byId("review").replaceChildren(...(isWon ? review(this.help.taken, this.data, this.#reasoned()) : []));
    byId("game").classList.toggle("quiet", !isWon && !text.length);
    byId("game").classList.toggle("won", isWon);
    byId("game").classList.toggle("picking", Boolean(this.#advice.isPicking));
    byId("game").classList.toggle("greeting", Boolean(this.#advice.isGreeting));
    citeClues(clues);
    byId("card").scrollTop = 0;
  }

  #draw() {
    const { sheet, boards, goal } = this;
    const { roles = {}, sentences = {} } = this.#advice;
    const supposed = this.#advice.instead?.map((key) => [key, { key, supposed: true }]);
    const facts = supposed ? new Map(supposed) : this.facts;
    for (const { dataset } of this.isWon ? boards.parts("[data-pair]") : []) {
      const key = goal.truth(...itemsOf(dataset.pair));
      if (key) facts.set(key, { key });
    }
    boards.draw(facts, roles);
    byId("unseen").replaceChildren(...unseenMarks(boards, roles, sentences));
    all("#puzzle .clues button").forEach((clue, number) => clue.setAttribute("aria-pressed", sheet.isStruck(number)));
    const progress = goal.progress(sheet.marks);
    Object.assign(byId("meter"), { max: progress.total || 1, value: progress.done });
    byId("progress").textContent = fill(this.words.progress, progress);
    dim(byId("undo"), !sheet.moves.length);
    dim(byId("redo"), !sheet.undone.length);
  }

  #onKey(event) {
    const { undo, redo, hint, check } = this.actions;
    const grid = () => this.boards.stage.querySelector("[data-view][aria-pressed=false]")?.click();
    const apply = () => (this.#advice.offers?.apply ?? this.#advice.offers?.erase)?.();
    const keys =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? redo : undo, y: redo }
        : { u: undo, r: redo, h: hint, c: check, g: grid, a: apply };
    const action = keys[letterOf(event)];
    if (!action || event.altKey || event.target.closest("select")) return;
    event.preventDefault();
    action();
  }
}
