// Two copies of one game that went on separately. A game is its `moves`, `undone` and `hints`.

/** A copy of those three, and of nothing else. */
const played = ({ moves = [], undone = [], hints = [] } = {}) => ({
  moves: moves.filter(Boolean),
  undone: undone.filter(Boolean),
  hints: hints.filter(Boolean),
});

/** Whether a reason `held` is left out: the server keeps that for a mark, and so tells it of each move that made it. */
const spelled = (value) => JSON.stringify(value, (key, part) => (key === "held" ? undefined : part));

const isSameGame = (one, other) => spelled(played(one)) === spelled(played(other));

/** For how many entries two lists begin alike. */
function sharedLength(these, those) {
  const differs = these.findIndex((entry, index) => spelled(entry) !== spelled(those[index]));
  return differs < 0 ? these.length : differs;
}

/** The `newer` game, with what `mine` has added to `base`, as far as that takes nothing away from it. */
function merged(numbering, base, mine, newer) {
  if (isSameGame(newer, base)) return played(mine);
  const counted = Math.max(base.hints.length, sharedLength(mine.hints, newer.hints));
  const hints = [...newer.hints, ...mine.hints.slice(counted)];
  const goesOn = (game, start) => sharedLength(start.moves, game.moves) === start.moves.length;
  if (goesOn(newer, base) && goesOn(mine, newer) && !goesOn(newer, mine)) return { ...played(mine), hints };
  const [before, after, sheet] = [base, mine, newer].map((game) => new Sheet(numbering, played(game)));
  for (const mark of after.marks.filter((key) => !before.marks.includes(key))) {
    const { facts } = sheet;
    if (!facts.has(mark) && !sheet.implied(mark).some((key) => facts.has(opposite(key))))
      sheet.make(mine.moves.findLast((move) => move.mark === mark));
  }
  for (const { strike } of mine.moves.filter((move) => "strike" in move))
    if (after.isStruck(strike) && !before.isStruck(strike) && !sheet.isStruck(strike)) sheet.make({ strike });
  return { ...played(sheet), hints };
}
