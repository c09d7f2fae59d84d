// Making marks on a board by mouse, touch or keyboard.

class Pencil {
  #stroke = null;

  /** `desk` has the `facts` that stand, is told to `draw` a move, and to `refuse` one on a cross that a tick brought.
   * While it has squares to `pick`, nothing is marked. */
  constructor(boards, desk) {
    Object.assign(this, { boards, desk });
    const on = (type, listener) =>
      boards.pane.addEventListener(type, (event) => {
        const slot =
          event.target.closest(".settled")?.querySelector("[data-pair].tick") ?? event.target.closest("[data-pair]");
        const isFolded = event.type !== "keydown" && slot && getComputedStyle(slot.parentElement).pointerEvents === "none";
        if (slot && !isFolded) listener(slot.dataset.pair, event);
      });
    boards.allowArrows("[data-pair]");
    on("click", (pair) => this.#stroke?.hasMoved || this.#cycle(pair));
    on("contextmenu", (pair, event) => {
      event.preventDefault();
      this.#toggle(`${pair}+`);
    });
    on("keydown", (pair, event) => this.#onKey(pair, event));
    on("pointerdown", (pair, event) => (this.#stroke = event.pointerType === "mouse" ? { start: pair } : null));
    on("pointerover", (pair, event) => event.buttons === 1 && this.#sweep(pair));
    for (const type of ["pointerover", "focusin"]) on(type, (pair) => boards.point(pair));
    boards.pane.addEventListener("pointerleave", () => {
      this.#stroke = null;
      boards.point();
    });
  }

  #cycle(pair) {
    this.#toggle(pair + (this.#isOwn(pair) ? "+" : "x"));
  }

  #isOwn(pair) {
    const fact = factAbout(this.desk.facts, pair);
    return fact && !fact.isBrought;
  }

  #toggle(key) {
    if (this.desk.pick?.(pairOf(key))) return;
    if (this.desk.facts.has(key)) this.#erase(pairOf(key));
    else this.#make(pairOf(key), { mark: key });
  }

  #erase(pair) {
    const fact = factAbout(this.desk.facts, pair);
    if (fact?.isBrought) this.desk.refuse();
    else if (fact) this.#make(pair, { erase: fact.key });
  }

  #make(pair, move) {
    this.desk.draw(move);
    const slot = this.boards.slot(`${pair}+`); // The move may have ended the advice that showed this board.
    byId("said").textContent = slot?.getAttribute("aria-label") ?? "";
  }

  /** Dragging the mouse along a row or a column crosses out the open squares on its way. */
  #sweep(pair) {
    const stroke = this.#stroke;
    if (!stroke || pair === stroke.start || !itemsOf(pair).some((item) => itemsOf(stroke.start).includes(item))) return;
    stroke.hasMoved = true;
    for (const each of [stroke.start, pair])
      if (!factAbout(this.desk.facts, each)) this.#make(each, { mark: `${each}x` });
  }

  #onKey(pair, event) {
    const [tick, erase] = [() => this.#toggle(`${pair}+`), () => this.#erase(pair)];
    const action = { " ": tick, enter: tick, x: () => this.#toggle(`${pair}x`), backspace: erase, delete: erase }[
      letterOf(event)
    ];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}

/** With a Korean or Chinese input method, only the place of a key says which letter it has. */
function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();
}
