// Taking over a stored game from a page that read the puzzle differently. For saved files, rereading.py does that.

/** Whether two readings have the same sentences, apart from a few lettered clues, which may be conventions. */
function isSamePuzzle(one, other) {
  const strays = (these, those) =>
    these.lettered.filter((_, clue) => !these.clues[clue].every((sentence) => those.whole.includes(sentence)));
  const found = [...strays(one, other), ...strays(other, one)];
  return found.every(Boolean) && 2 * found.length < one.clues.length + other.clues.length;
}

/** For each of `these`, the index of the one of `those` that scores best with it, if any does. */
function paired(these, those, score) {
  const scores = these.flatMap((x, from) => those.map((y, to) => ({ from, to, points: score(x, y) })));
  const pairs = these.map(() => undefined);
  for (const { from, to } of scores.filter((x) => x.points).sort((x, y) => y.points - x.points))
    if (!pairs.includes(to)) pairs[from] ??= to;
  return pairs;
}

/** Those that are left over are paired in their order, if there are as many on each side. */
function withTheRest(pairs, those) {
  const free = [...those.keys()].filter((to) => !pairs.includes(to));
  return pairs.length === those.length ? pairs.map((to) => to ?? free.shift()) : pairs;
}

/** The game as the reading `now` numbers it, or nothing if one of its marks has no place there. */
function carriedOver(game, before, now) {
  const within = (these, those) => these.every((word) => those.includes(word));
  const likeness = (these, those) => within(these, those) + within(those, these);
  const alike = (these, those) => paired(these, those, likeness).filter((to) => to !== undefined).length;
  const firstOf = (category) => now.lists.slice(0, category).flat().length;
  // The first releases listed a shared item once for each row, with a number, and filled a short list up.
  const GAP = -1;
  const items = withTheRest(paired(before.lists, now.lists, alike), now.lists).flatMap((to, from) => {
    const [old, list] = [before.lists[from], now.lists[to] ?? []];
    const plain = (words) => list.findIndex((each) => [words, words.slice(0, -1)].some((x) => `${x}` === `${each}`));
    const found = list.length && list.length < old.length ? old.map(plain) : withTheRest(paired(old, list, likeness), list);
    return found.map((item) => (item === GAP ? GAP : firstOf(to) + item));
  });
  const clues = paired(before.clues, now.clues, likeness);
  const copies = (item) => [...items.keys()].filter((other) => items[other] === items[item]);
  const crossed = new Set();
  let isWhole = true;
  const carried = (move) => {
    const [[kind, value]] = Object.entries(move);
    if (kind === "strike") return clues[value] === undefined ? [] : [{ strike: clues[value] }];
    const [a, b] = itemsOf(value);
    isWhole &&= !Number.isNaN(items[a] + items[b]);
    if (items[a] === GAP || items[b] === GAP) return [];
    crossed[kind === "mark" ? "add" : "delete"](value);
    const isSaid = copies(a).every((x) => copies(b).every((y) => crossed.has(keyOf(x, y, "x"))));
    return kind === "erase" || isTick(value) || isSaid ? [{ ...move, [kind]: keyOf(items[a], items[b], value.at(-1)) }] : [];
  };
  const moved = { moves: game.moves.flatMap(carried), undone: game.undone.flatMap(carried), hints: game.hints };
  return isWhole ? moved : null;
}
