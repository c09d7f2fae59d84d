// Fits each puzzle to one page. Only the browser knows its fonts, so the sizes are found by measuring.
// Lengths are in millimetres.

const PAGE = 252; // What both A4 and US Letter hold inside the margins.
const FONTS = { least: 2.7, good: 4.4 };
const BOXES = { least: 3.6, good: 7, largest: 10 };
const ROWS = { least: 6, good: 13, largest: 22 };
const NOTCHES = 10;

function fit(sheet) {
  const grid = sheet.querySelector(".grid");
  const cells = grid.querySelector(".staircase") ? BOXES : ROWS;
  const sized = (font, columns, cell) => {
    sheet.style.cssText = `--font: ${font}mm; --columns: ${columns}; --cell: ${cell}mm`;
  };
  const fits = (part) => (part.offsetHeight * 25.4) / 96 <= PAGE && grid.scrollWidth <= grid.clientWidth;

  function enlargeGrid(part, font, columns, most) {
    let [low, high] = [cells.least, most];
    while (high - low > 0.2) {
      const middle = (low + high) / 2;
      sized(font, columns, middle);
      if (fits(part)) low = middle;
      else high = middle;
    }
    sized(font, columns, low);
  }

  // The print and the grid shrink together, until all fits.
  for (let notch = NOTCHES; notch >= 0; notch--) {
    const [font, cell] = [FONTS, cells].map(({ least, good }) => least + ((good - least) * notch) / NOTCHES);
    for (const columns of font < 3.4 ? [1, 2, 3] : [1, 2]) {
      sized(font, columns, cell);
      if (fits(sheet)) return enlargeGrid(sheet, font, columns, cells.largest);
    }
  }
  enlargeGrid(grid, 3, 2, cells.good); // It never does, so the puzzle runs on to a second page.
}

document.querySelectorAll(".puzzle").forEach(fit);
