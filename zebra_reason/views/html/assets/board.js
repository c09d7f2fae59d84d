// The two boards: each place with its candidates, and the staircase grid.

const boards = byId("boards");
const shownBoard = () => boards.querySelector(`.${boards.className.replace("-shown", "")}`);
const slotsIn = (cell) => (cell.dataset.pair ? [cell] : all("[data-pair]", cell));
const cellsOf = (root) => all("tbody td", root);

/** The classes of one candidate or box. Each has a shape of its own in the style sheet, and a word in the legend. */
function looks(pair, facts, step) {
  const fact = factAbout(facts, pair);
  const among = (keys = []) => keys.some((key) => pairOf(key) === pair);
  const role = among(step?.clash) ? "clash" : among(step?.marks) ? "new" : among(step?.premises) && "premise";
  return [fact && (fact.tick ? "tick" : "cross"), fact?.supposed && "supposed", role].filter(Boolean);
}

function dress(slot, classes) {
  for (const name of Object.keys(words.legend)) slot.classList.toggle(name, classes.includes(name));
}

const inWords = (classes) => classes.map((name) => words.legend[name]).join(", ");

function drawBox(box, facts, step) {
  const classes = looks(box.dataset.pair, facts, step);
  dress(box, classes);
  box.setAttribute("aria-label", inWords(classes) || words.open);
}

/** A settled cell shows only its item, unless the step points at one of the crossed-out rivals. */
function drawCandidates(cell, facts, step) {
  const slots = slotsIn(cell).map((slot) => ({ slot, classes: looks(slot.dataset.pair, facts, step) }));
  slots.forEach(({ slot, classes }) => dress(slot, classes));
  const pointedAt = ({ classes }) => ["new", "premise", "clash"].some((role) => classes.includes(role));
  const ticked = slots.find(({ classes }) => classes.includes("tick"));
  const [, label, speech] = cell.children;
  label.textContent = ticked?.slot.textContent ?? "";
  dress(label, ticked?.classes ?? []);
  cell.classList.toggle("settled", Boolean(ticked) && !slots.some((each) => each !== ticked && pointedAt(each)));
  const spoken = slots
    .filter((each) => pointedAt(each) || !each.classes.includes("cross"))
    .map(({ slot, classes }) => slot.textContent + (classes.length ? ` (${inWords(classes)})` : ""));
  speech.textContent = spoken.join(", ");
}

function drawBoard(facts, step) {
  const board = shownBoard();
  for (const cell of cellsOf(board)) (cell.dataset.pair ? drawBox : drawCandidates)(cell, facts, step);
  const marked = new Set(step?.marks.flatMap((key) => pairOf(key).split("-")));
  for (const heading of all("[data-item]", board)) heading.classList.toggle("marked", marked.has(heading.dataset.item));
  for (const button of all("#views button")) {
    button.setAttribute("aria-pressed", board.classList.contains(button.dataset.view));
  }
  reveal(boards, (board.querySelector(".new, .clash") ?? board.querySelector(".premise"))?.closest("td"));
}

const isOnBoard = (key) => Boolean(shownBoard().querySelector(`[data-pair="${pairOf(key)}"]`));

/** What a cell is about, from its two headings. */
function cellName(cell) {
  const column = all("td", cell.parentElement).indexOf(cell);
  const tops = all("thead [data-item]", cell.closest("table"));
  const rows = cell.dataset.pair ? "" : `${cell.closest("table").querySelector("th").textContent} `;
  return `${cell.parentElement.querySelector("[scope=row]").textContent} · ${rows}${tops[column].textContent}`;
}

/** A board is one stop for the Tab key, and the arrow keys move within it. */
function makeBoardsUsable(ask) {
  const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  for (const board of all("table", boards)) {
    const rows = all("tbody tr", board).map((row) => all("td", row));
    let stop = rows[0][0];
    stop.tabIndex = 0;
    const moveTo = (cell) => {
      stop.removeAttribute("tabindex");
      stop = Object.assign(cell, { tabIndex: 0 });
    };
    board.addEventListener("click", ({ target }) => {
      const cell = target.closest("tbody td");
      if (!cell) return;
      moveTo(cell);
      ask(cell, target.closest(".cross, .tick")?.dataset.pair);
    });
    board.addEventListener("keydown", (event) => {
      if (event.key in moves) {
        const y = rows.findIndex((row) => row.includes(stop));
        const [down, right] = moves[event.key];
        moveTo(rows[y + down]?.[rows[y].indexOf(stop) + right] ?? stop);
        stop.focus();
      } else if (event.key === "Enter" || event.key === " ") {
        ask(stop);
      } else {
        return;
      }
      event.preventDefault();
    });
  }
}
