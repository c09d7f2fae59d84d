// What a step and a hint both show beside their sentence.

/** Lights up the clues with these numbers in the list, and repeats them on the card. */
function citeClues(numbers) {
  const lines = all("#puzzle .clues li");
  const cited = numbers.map((number) => lines[number]);
  lines.forEach((line) => line.classList.toggle("cited", cited.includes(line)));
  const copy = (line) =>
    element("li", "cited", ...all(".number, .number + span", line).map((part) => part.cloneNode(true)));
  byId("cited").replaceChildren(...cited.map(copy));
  reveal(byId("puzzle"), cited.slice(0, 1));
}

/** The houses have no cell for a mark such as "the Dane does not keep the cat", so it is spelled out. */
function unseenMarks(boards, roles, sentences) {
  const chip = (role, key) =>
    element("li", `chip ${role}${role === "new" && !isTick(key) ? " out" : ""}`, sentences[key]);
  return ["premise", "new"].flatMap((role) =>
    (roles[role] ?? []).filter((key) => sentences[key] && !boards.slot(key)).map((key) => chip(role, key)),
  );
}
