// The two boards: each place with its candidates, and the staircase grid.
// A mark's key is its two items' numbers, the lower first, and then + for a tick or x for a cross: "3-12+".

const pairOf = (key) => key.slice(0, -1);
const itemsOf = (pair) => pair.split("-").map((number) => parseInt(number));
const isTick = (key) => key.endsWith("+");
const opposite = (key) => pairOf(key) + (isTick(key) ? "x" : "+");
const keyOf = (a, b, sign) => `${Math.min(a, b)}-${Math.max(a, b)}${sign}`;
const factAbout = (facts, pair) => facts.get(`${pair}+`) ?? facts.get(`${pair}x`);
const slotsIn = (cell) => (cell.dataset.pair ? [cell] : all("[data-pair]", cell));

const ROLES = ["wrong", "clash", "new", "lucky", "premise", "answer"]; // Of several, the first shows.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** What the items' numbers stand for. Each of `lists` has the most items for `each` row, and how each is `used`. */
class Numbering {
  constructor(lists) {
    let first = 0;
    this.entries = lists.flatMap(({ each, used }, category) => {
      const kin = used.map(() => first++);
      return used.map(([least, most]) => ({ category, kin, each, most, isSingle: least === 1 && most === 1 }));
    });
    this.rows = this.entries[0].kin;
  }

  /** Statements come after the items, and are none of these things. */
  isItem = (item) => item < this.entries.length;
  isRow = (item) => item < this.rows.length;
  isSingle = (item) => Boolean(this.entries[item]?.isSingle);

  /** The items that a tick between these two rules out for the first. */
  rivals(item, partner) {
    const [own, other] = [this.entries[item], this.entries[partner]];
    return own?.most === 1 && other.each === 1 ? other.kin.filter((x) => x !== partner) : [];
  }
}

class Boards {
  #facts = new Map();
  #roles = {};

  /** `stage` holds the boards and their legend. `onSwitch` hears when the user chooses the other board. */
  constructor(stage, onSwitch = () => {}) {
    this.stage = stage;
    this.pane = stage.querySelector(".boards");
    this.tables = all("table:not(.statements)", this.pane);
    this.statements = all(".statements", this.pane);
    Object.assign(this, dataIn(stage, "board"));
    this.numbering = new Numbering(this.lists);
    for (const type of ["click", "focusin"]) stage.addEventListener(type, ({ target }) => this.#unfold(target));
    this.fit = fitText(this.pane);
    for (const control of all("[data-view]", stage)) {
      control.addEventListener("click", () => {
        this.choose(control.dataset.view);
        onSwitch();
      });
    }
  }

  /** On a phone, one list at a time has its candidates open, and the others show only what is placed. */
  #unfold(part) {
    const row = part?.closest(".folding tbody tr");
    for (const each of row?.parentElement.children ?? []) each.classList.toggle("open", each === row);
  }

  get shown() {
    return this.tables.find((table) => !table.hidden);
  }

  /** The parts of the board that is shown, and of the statements under it. */
  parts(selector) {
    return [this.shown, ...this.statements].flatMap((table) => all(selector, table));
  }

  get view() {
    return this.stage.dataset.shown;
  }

  choose(view) {
    if (!this.tables.some((table) => table.classList.contains(view))) return;
    const hadFocus = this.pane.contains(document.activeElement);
    this.stage.dataset.shown = view;
    for (const table of this.tables) table.hidden = !table.classList.contains(view);
    for (const control of all("[data-view]", this.stage))
      control.setAttribute("aria-pressed", control.dataset.view === view);
    this.draw(this.#facts, this.#roles);
    this.fit();
    this.revealRoles();
    if (hadFocus) this.shown.querySelector("[tabindex='0']").focus();
  }

  slot(key) {
    return this.parts(`[data-pair="${pairOf(key)}"]`)[0];
  }

  pairName(pair) {
    return itemsOf(pair)
      .map((item) => this.names[item])
      .join(" · ");
  }

  /** `facts` maps the keys of the marks that stand to what is known of each. `roles` lists keys to highlight. */
  draw(facts, roles = {}) {
    [this.#facts, this.#roles] = [facts, roles];
    for (const cell of this.parts("tbody td")) {
      if (cell.dataset.pair) this.#dressAndName(cell);
      else this.#drawCandidates(cell);
    }
    this.#markHeadings("marked", roles.new ?? []);
  }

  revealRoles() {
    const role = ROLES.find((name) => this.#roles[name]?.some((key) => this.slot(key)));
    this.#unfold(this.parts(`[data-pair].${role}`)[0]);
    reveal(this.pane, this.parts(`[data-pair].${role}`));
  }

  /** Lights up the headings of a pair, or with `undefined` none. */
  point(pair) {
    this.#markHeadings("pointed", pair ? [pair] : []);
  }

  /** A board is one stop for the Tab key. The arrow keys move among the parts that `selector` names. */
  allowArrows(selector) {
    for (const table of [...this.tables, ...this.statements]) {
      const parts = all(selector, table);
      parts.forEach((part, index) => (part.tabIndex = index ? -1 : 0));
      table.addEventListener("focusin", ({ target }) => this.#makeStop(target));
      table.addEventListener("keydown", (event) => {
        if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
        event.preventDefault();
        const next = neighbour(event.target, parts, ARROWS[event.key]) ?? event.target;
        next.focus({ preventScroll: true });
        reveal(this.pane, [next]);
      });
    }
  }

  #makeStop(part) {
    const stop = part.closest("table").querySelector("[tabindex='0']");
    const hadFocus = stop === document.activeElement;
    stop.tabIndex = -1;
    part.tabIndex = 0;
    if (hadFocus) part.focus({ preventScroll: true });
  }

  #markHeadings(className, keys) {
    const items = new Set(keys.flatMap(itemsOf));
    for (const heading of all("[data-item]", this.shown))
      heading.classList.toggle(className, items.has(Number(heading.dataset.item)));
  }

  /** The classes of one candidate or box. Each has a shape of its own in the style sheet. */
  #looks(pair) {
    const fact = factAbout(this.#facts, pair);
    const role = ROLES.find((name) => this.#roles[name]?.some((key) => pairOf(key) === pair));
    const rulesOut = role === "new" && this.#roles.new.includes(`${pair}x`);
    const sign = fact && (isTick(fact.key) ? "tick" : "cross");
    return [sign, fact?.supposed && "supposed", fact?.isBrought && "brought", role, rulesOut && "out"].filter(Boolean);
  }

  #dress(part, classes) {
    for (const name of ["tick", "cross", "supposed", "brought", "out", ...ROLES])
      part.classList.toggle(name, classes.includes(name));
  }

  #inWords(classes) {
    return classes.flatMap((name) => this.legend[name] ?? []).join(", ");
  }

  #dressAndName(slot) {
    const classes = this.#looks(slot.dataset.pair);
    this.#dress(slot, classes);
    if (slot.matches("td, [role]"))
      slot.setAttribute("aria-label", `${this.pairName(slot.dataset.pair)}: ${this.#inWords(classes) || this.open}`);
    return { slot, classes };
  }

  /** A settled cell with room for one item shows only that, unless one of the crossed-out rivals is highlighted. */
  #drawCandidates(cell) {
    const slots = slotsIn(cell).map((slot) => this.#dressAndName(slot));
    const hasRole = ({ classes }) => ROLES.some((role) => classes.includes(role));
    const ticked = cell.matches(".several") ? undefined : slots.find(({ classes }) => classes.includes("tick"));
    const [, label, speech] = cell.children;
    label.replaceChildren(...[...(ticked?.slot.childNodes ?? [])].map((part) => part.cloneNode(true)));
    this.#dress(label, ticked?.classes ?? []);
    const isTried = ticked && this.#roles.answer?.includes(`${ticked.slot.dataset.pair}+`);
    const isSettled = Boolean(ticked) && !isTried && !slots.some((each) => each !== ticked && hasRole(each));
    cell.classList.toggle("settled", isSettled);
    if (ticked && cell.querySelector("[data-pair][tabindex='0']")) this.#makeStop(ticked.slot); // The others are hidden.
    const spoken = slots
      .filter((each) => hasRole(each) || !each.classes.includes("cross"))
      .map(({ slot, classes }) => slot.textContent + (classes.length ? ` (${this.#inWords(classes)})` : ""));
    speech?.replaceChildren(spoken.join(", "));
  }
}

/** The nearest part in a direction, as the eye would choose it. A settled cell counts as a whole. */
function neighbour(from, parts, [right, down]) {
  const boxOf = (part) => (part.closest(".settled") ?? part).getBoundingClientRect();
  const [near, far, low, high] = right ? ["left", "right", "top", "bottom"] : ["top", "bottom", "left", "right"];
  const here = boxOf(from);
  const middle = (here[low] + here[high]) / 2;
  const costs = parts
    .filter((part) => !part.matches(".settled :not(.tick)"))
    .flatMap((part) => {
      const box = boxOf(part);
      const ahead = right + down > 0 ? box[near] - here[far] : here[near] - box[far];
      const aside = Math.max(0, box[low] - middle, middle - box[high]);
      return ahead > -2 && aside < here[high] - here[low] ? [{ part, cost: ahead + 3 * aside }] : [];
    });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.part;
}
