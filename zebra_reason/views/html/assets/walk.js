// Moving through the telling a thought at a time or, once it is opened, through the steps.
// The address names the last step that is taken: #told-12 in the telling, and #step-12 among the steps.

class Walk {
  #current = 0;
  #timer = null;
  #isOpen = false;

  /** `prefix` begins the address of each step, and `signal` says when the page stops showing this walk. */
  constructor(prefix = "#", signal = undefined) {
    this.story = new Story((position) => `${prefix}step-${position}`);
    this.prefix = prefix;
    this.#isOpen = !this.story.thoughts.length;
    this.boards = new Boards(document.querySelector(".stage"), () => this.#show(this.#current));
    this.why = new Why(this.story, this.boards);
    this.last = this.story.steps.length;
    this.opening = { title: byId("title").textContent, sentence: byId("sentence").textContent };
    this.chapters = all("#chapter option").map(({ value, text }) => ({ start: Number(value), text }));
    this.moves = {
      first: () => this.go(0),
      back: () => this.go(this.#start - 1),
      next: () => this.go(this.#current + 1),
      last: () => this.go(this.last),
      play: () => this.#togglePlay(),
    };
    this.#wireControls();
    this.#wireBoards();
    document.addEventListener("click", (event) => this.#onLink(event), { signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("hashchange", () => this.#followAddress(), { signal });
    signal?.addEventListener("abort", () => clearInterval(this.#timer));
    fitDesk(byId("walk"), signal);
    this.#followAddress();
  }

  /** The positions at which a move can end. */
  get #stops() {
    return [0, ...(this.#isOpen ? this.story.steps.map((_, at) => at + 1) : this.story.thoughts.map(({ end }) => end))];
  }

  /** The position of the first step of what is shown. */
  get #start() {
    return (this.#stops.findLast((stop) => stop < this.#current) ?? -1) + 1;
  }

  go(position, isOpen = this.#isOpen) {
    this.#isOpen = isOpen;
    this.#setPlaying(false);
    this.#show(position);
    this.#remember();
  }

  #followAddress() {
    const [, kind, position] = location.hash.match(/(step|told)-(\d+)$/) ?? [];
    if (Number(position)) this.#isOpen = kind === "step" || !this.story.thoughts.length;
    this.#show(Number(position ?? this.#current));
  }

  #remember() {
    try {
      history.replaceState(null, "", `${this.prefix}${this.#isOpen ? "step" : "told"}-${this.#current}`);
    } catch {
      // Some browsers refuse this in a mail's preview, or when it comes too often. The step is shown all the same.
    }
  }

  #chapterAt(position) {
    return this.chapters.findLast(({ start }) => start <= position);
  }

  #show(position) {
    const current = (this.#current = this.#stops.find((stop) => stop >= position) ?? this.last);
    const [step, thought] = [this.story.at(current), this.story.thoughtAt(current)];
    const shown = this.#isOpen ? step : thought;
    const roles = { new: shown?.marks, premise: shown?.premises, clash: step?.clash };
    this.#drawControls(step);
    this.#drawCard(step, this.#isOpen ? undefined : thought, roles);
    this.boards.draw(this.story.factsAt(current), roles);
    this.boards.revealRoles();
    this.story.lines.forEach((line, index) => line.classList.toggle("current", this.#isOpen && index + 1 === current));
    this.story.told.forEach((line) => line.classList.toggle("current", line === thought?.line));
  }

  #drawControls(step) {
    const [current, stops] = [this.#current, this.#stops];
    const count = `${stops.indexOf(current)} / ${stops.length - 1}`;
    Object.assign(byId("slider"), { max: stops.length - 1, value: stops.indexOf(current) });
    byId("slider").setAttribute("aria-valuetext", step && !this.#isOpen ? count : (step ?? this.opening).title);
    if (this.chapters.length) byId("chapter").value = this.#chapterAt(current).start;
    byId("count").textContent = count;
    for (const id of ["first", "back"]) dim(byId(id), current === 0);
    for (const id of ["next", "last"]) dim(byId(id), current === this.last);
  }

  #drawCard(step, thought, roles) {
    const { story } = this;
    const [current, card] = [this.#current, byId("card")];
    card.dataset.kind = step?.kind ?? "";
    card.classList.toggle("guessing", step?.guesses.length > 0);
    byId("question").textContent = (step && this.#chapterAt(current)?.text) || "";
    byId("title").textContent = (step ?? this.opening).title;
    byId("title").hidden = Boolean(thought);
    byId("title").dataset.key = step?.isKey ? `★ ${story.words.keyStep}` : "";
    const sentence = step ? story.sentenceAt(current) : this.last ? this.opening.sentence : "";
    byId("sentence").textContent = thought?.line.textContent ?? sentence;
    const textContent = story.words.control[this.#isOpen ? "fold" : "open"];
    Object.assign(byId("open") ?? {}, { textContent, hidden: !step });
    byId("ending").hidden = current < this.last;
    byId("guesses").replaceChildren(...(step?.guesses ?? []).map((guess) => element("li", "", story.at(guess).guess)));
    byId("unseen").replaceChildren(...unseenMarks(this.boards, thought ? {} : roles, story.sentences));
    citeClues((thought ?? step)?.clues ?? []);
    card.scrollTop = 0;
  }

  #setPlaying(playing) {
    clearInterval(this.#timer);
    const goesOn = playing && this.#current < this.last;
    this.#timer = goesOn ? setInterval(() => this.#playTo(this.#current + 1), Number(byId("speed").value)) : null;
    byId("play").textContent = this.story.words.control[goesOn ? "pause" : "play"];
  }

  #playTo(position) {
    this.go(position);
    this.#setPlaying(true);
  }

  #togglePlay() {
    if (this.#timer) this.#setPlaying(false);
    else this.#playTo(this.#current < this.last ? this.#current + 1 : 0);
  }

  #wireControls() {
    for (const [id, move] of Object.entries(this.moves)) byId(id).addEventListener("click", move);
    byId("slider").addEventListener("input", ({ target }) => this.go(this.#stops[target.value]));
    byId("open")?.addEventListener("click", () => this.go(this.#start, !this.#isOpen));
    byId("chapter")?.addEventListener("change", ({ target }) => this.go(Number(target.value)));
    byId("speed").addEventListener("change", () => this.#setPlaying(this.#timer));
    releaseAfterPointer(byId("walk"));
    this.story.lines.forEach((line, index) => {
      const link = this.story.link(index + 1);
      link.setAttribute("aria-label", link.textContent);
      line.firstChild.replaceWith(
        Object.assign(link, { className: "link number", textContent: line.firstChild.textContent }),
      );
    });
  }

  #wireBoards() {
    const ask = (event) => {
      const cell = event.target.closest("tbody td");
      if (!cell) return;
      event.preventDefault();
      this.#setPlaying(false);
      if (event.type === "click") cell.blur(); // So that the arrow keys step again once the box has closed.
      this.why.show(cell, event.target.closest(".cross, .tick")?.dataset.pair, this.story.factsAt(this.#current));
    };
    this.boards.allowArrows("tbody td");
    this.boards.pane.addEventListener("click", ask);
    this.boards.pane.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && ask(event));
  }

  /** Links within the page leave the address to the step. */
  #onLink(event) {
    const link = event.target.closest("a[data-position], a[href='#outcome']");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.why.box.close();
    if (link.dataset.position) {
      this.go(Number(link.dataset.position), true);
      scrollTo(0, 0);
    } else {
      byId("outcome").scrollIntoView();
    }
    byId(link.dataset.position ? "walk" : "outcome").focus({ preventScroll: true });
  }

  #onKey(event) {
    // Many keyboards need Alt or AltGr for a bracket.
    const isShortcut = event.metaKey || ((event.altKey || event.ctrlKey) && !"[]".includes(event.key));
    if (event.defaultPrevented || isShortcut || this.why.box.open || event.target.closest(".wide, nav")) return;
    const [{ moves }, current] = [this, this.#current];
    const actions = {
      ArrowLeft: moves.back,
      ArrowRight: moves.next,
      "[": () => this.go(this.#chapterAt(this.#start - 1)?.start ?? 0),
      "]": () => this.go(this.chapters.find(({ start }) => start > current)?.start ?? this.last),
    };
    // Further down the page, these keys scroll as they always do. A presenter's remote sends PageUp and PageDown.
    if (byId("walk").getBoundingClientRect().bottom > innerHeight / 3) {
      Object.assign(actions, { Home: moves.first, End: moves.last, PageUp: moves.back, PageDown: moves.next });
      if (!event.target.closest("button, select")) actions[" "] = moves.play;
    }
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }
}
