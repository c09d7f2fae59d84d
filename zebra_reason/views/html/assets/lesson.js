// The boards of a lesson. On that of an open exercise, the learner marks an answer, which the server judges.

class Exercise {
  constructor(section) {
    const { given, made, wrong, isOpen, view } = dataIn(section, "position");
    Object.assign(this, { given, wrong, isOpen });
    this.boards = new Boards(section.querySelector(".stage"), () => this.#show());
    this.sheet = new Sheet(this.boards.numbering, { moves: made.map((mark) => ({ mark })) });
    if (isOpen) {
      new Pencil(this.boards, this);
      byId("undo").addEventListener("click", () => this.sheet.undo() && this.#show());
    } else this.boards.allowArrows("tbody td");
    this.boards.choose(view);
    this.#show();
    this.boards.revealRoles();
  }

  /** The given marks cannot be rubbed out, so they count as brought. No mark of the learner's own blocks another. */
  get facts() {
    const fixed = [...this.sheet.factsOf(this.given).keys()].map((key) => [key, { key, isBrought: true }]);
    return new Map([...this.sheet.marks.map((key) => [key, { key }]), ...fixed]);
  }

  draw(move) {
    if (move.mark && this.sheet.factsOf(this.given).has(opposite(move.mark))) return;
    this.sheet.make(move);
    this.#show();
  }

  refuse() {}

  #show() {
    const { marks, moves } = this.sheet;
    const roles = this.isOpen ? { answer: marks, wrong: this.wrong.filter((key) => marks.includes(key)) } : { new: marks };
    this.boards.draw(this.sheet.factsOf([...this.given, ...marks]), roles);
    if (!this.isOpen) return;
    byId("marks").value = marks.join(" ");
    byId("view").value = this.boards.view;
    dim(byId("check"), !marks.length);
    dim(byId("undo"), !moves.length);
  }
}

all(".position").forEach((section) => new Exercise(section));
signOverflow(document);
