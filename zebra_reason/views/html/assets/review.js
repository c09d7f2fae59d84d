// What a learner is told at the end: which reasons held, the hints that they took, and what to practise.

function review(hints, data, reasons) {
  const say = (name, values) => element("p", "", fill(data.words.review[name], values));
  const failed = reasons.filter(({ held }) => !held).map(({ name }) => say("unreasoned", { mark: name }));
  const tally = say("reasons", { held: reasons.length - failed.length, count: reasons.length });
  return [...(reasons.length ? [tally, ...failed] : []), ...onHints(hints, data, say)];
}

function onHints(hints, { words, techniques, mostToPractise }, say) {
  if (!hints.length) return [say("no_hints")];
  const count = (name, value) => hints.filter((hint) => hint[name] === value).length;
  const kinds = [1, 2, 3].filter((level) => count("level", level));
  const listed = new Intl.ListFormat(document.documentElement.lang).format(
    kinds.map((level) => fill(words.review[`level_${level}`], { count: count("level", level) })),
  );
  const lines = [say("hints", { count: hints.length, kinds: listed })];
  if (count("technique", null)) lines.push(say("wrong_marks", { count: count("technique", null) }));
  const needed = [...new Set(hints.map((hint) => hint.technique))].filter((name) => techniques[name]);
  needed.sort((a, b) => count("technique", b) - count("technique", a));
  const lesson = ({ title, summary, address }) =>
    element(
      "li",
      "",
      address ? Object.assign(element("a", "", title), { href: address }) : element("b", "", title),
      " ",
      summary,
    );
  const lessons = needed.slice(0, mostToPractise).map((name) => lesson(techniques[name]));
  return lessons.length
    ? [...lines, element("h3", "", words.game.practise), element("ul", "lessons", ...lessons)]
    : lines;
}
