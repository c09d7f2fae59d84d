// Fills the pupils' pages, and keeps the key whole. Only the browser knows its fonts, so sizes are found by measuring.
// Lengths are in millimetres.

const PAGE = 252; // What both A4 and US Letter hold inside the margins.
const FONTS = { least: 3.5, good: 4.4 };
const BOXES = { least: 4.5, good: 7, largest: 10, last: 3 };
const ROWS = { least: 7, good: 13, largest: 22, last: 4 };
const KEY_FONT = { least: 2.2, notch: 0.1 };
const NOTCHES = 9;

const millimetres = (pixels) => (pixels * 25.4) / 96;
const overflows = (box) => box.scrollWidth > box.clientWidth;
const fits = (page) => millimetres(page.offsetHeight) <= PAGE && ![...page.querySelectorAll(".grid")].some(overflows);
const between = ({ least, good }, notch) => least + ((good - least) * notch) / NOTCHES;

function setSizes(page, font, columns, cell) {
  page.style.cssText = `--font: ${font}mm; --columns: ${columns}; --cell: ${cell}mm`;
}

// The print and the grid shrink together until all fits, and then the grid takes what room is left.
function fit(page, cells) {
  for (let notch = NOTCHES; notch >= 0; notch--) {
    for (const columns of [1, 2]) {
      setSizes(page, between(FONTS, notch), columns, between(cells, notch));
      if (fits(page)) {
        enlargeGrid(page, between(cells, notch), cells.largest);
        return true;
      }
    }
  }
  return false;
}

function enlargeGrid(page, low, high) {
  while (high - low > 0.2) {
    const middle = (low + high) / 2;
    page.style.setProperty("--cell", `${middle}mm`);
    if (fits(page)) low = middle;
    else high = middle;
  }
  page.style.setProperty("--cell", `${low}mm`);
}

// Another page with the same title and name line.
function pageAfter(page) {
  const next = page.cloneNode(false);
  next.append(page.querySelector("header").cloneNode(true));
  const title = next.querySelector("h1");
  title.textContent = title.dataset.continued;
  page.after(next);
  return next;
}

// Moves what comes last on a page, a clue at a time, on to further pages. Each keeps at least one thing.
function spill(page) {
  const next = pageAfter(page);
  const moved = page.querySelector(".clues")?.cloneNode(false);
  while (!fits(page)) {
    const last = page.lastElementChild;
    const isList = last.matches(".clues") && last.children.length > 1;
    if (!isList && page.children.length === 2) break;
    if (last.matches(".clues")) moved.prepend(last.lastElementChild);
    next.querySelector("header").after(last.matches(".clues") ? moved : last);
    if (last.matches(".clues:not(:has(li))")) last.remove();
  }
  if (next.children.length === 1) next.remove();
  else if (!fits(next)) spill(next);
}

function layOut(page) {
  const grid = page.querySelector(":scope > .grid");
  const cells = page.querySelector(".staircase") ? BOXES : ROWS;
  if (fit(page, cells)) return;
  if (grid) {
    const gridPage = pageAfter(page);
    gridPage.append(grid);
    if (!fit(gridPage, cells)) enlargeGrid(gridPage, cells.last, cells.least);
  }
  if (!fit(page, cells)) spill(page);
}

// A table that is too wide for its column spans both, and then shrinks. Only after that are its words broken.
function narrow(box) {
  box.classList.add("unbroken");
  box.classList.toggle("broad", overflows(box));
  let font = millimetres(parseFloat(getComputedStyle(box).fontSize));
  while (overflows(box) && font > KEY_FONT.least) box.style.fontSize = `${(font -= KEY_FONT.notch)}mm`;
  box.classList.toggle("unbroken", !overflows(box));
}

document.querySelectorAll(".puzzle").forEach(layOut);
document.querySelectorAll(".key .wide").forEach(narrow);
document.querySelector(".spacer").hidden = document.querySelectorAll(".puzzle").length % 2 === 0;
document.querySelector("#print").addEventListener("click", () => print());
