// The boards of a lesson. On that of an open exercise, the learner marks an answer, which the server judges.

class Exercise {
  constructor(section) {
    const { given, made, isOpen } = dataIn(section, "position");
    this.boards = new Boards(section.querySelector(".stage"));
    this.sheet = new Sheet(this.boards.numbering, { moves: made.map((mark) => ({ mark })) });
    this.given = given;
    if (isOpen) new Pencil(this.boards, this);
    else this.boards.allowArrows("tbody td");
    this.#draw();
    if (!isOpen && made.some((key) => !this.boards.slot(key))) this.boards.choose("staircase");
    this.boards.revealRoles();
  }

  /** The given marks cannot be rubbed out, so they count as brought. */
  get facts() {
    const fixed = [...this.sheet.factsOf(this.given).keys()].map((key) => [key, { key, isBrought: true }]);
    return new Map([...this.sheet.facts, ...fixed]);
  }

  make(move) {
    if (move.mark && this.sheet.factsOf(this.given).has(opposite(move.mark))) return;
    this.sheet.make(move);
    this.#draw();
  }

  refuse() {}

  #draw() {
    const { marks } = this.sheet;
    this.boards.draw(this.sheet.factsOf([...this.given, ...marks]), { new: marks });
    const field = this.boards.stage.closest("section").querySelector("#marks");
    if (!field) return;
    field.value = marks.join(" ");
    dim(byId("check"), !marks.length);
  }
}

all(".position").forEach((section) => new Exercise(section));
signOverflow(document);
