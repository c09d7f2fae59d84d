// A file of games shows one template at a time: a game at #puzzle-2, or its explanation at #puzzle-2-step-5.

let showing = null;

function isWon(template) {
  const data = dataIn(template.content, "game");
  const numbering = new Numbering(dataIn(template.content, "board").lists);
  const sheet = new Sheet(numbering, new Saving(data, numbering).game);
  return new Goal(numbering, data.goal, data.key).isReached(sheet.marks);
}

function showAddressed() {
  const games = all("template[data-game]");
  const [, wanted, step] = location.hash.match(/^#puzzle-(\d+)(-(?:step|told)-\d+)?$/) ?? [];
  const number = games[wanted - 1] ? Number(wanted) : (showing?.number ?? 1);
  const mayLook = isWon(games[number - 1]) || (showing?.number === number && showing.play?.isWon);
  const walk = step && document.querySelector(`template[data-walk="${number}"]`);
  const template = walk && (mayLook || showing?.template === walk) ? walk : games[number - 1];
  if (template === showing?.template) return;
  const life = new AbortController();
  showing?.life.abort();
  byId("shown").replaceChildren(template.content.cloneNode(true));
  scrollTo(0, 0);
  all("#set a").forEach((link, index) => {
    link.setAttribute("aria-current", index + 1 === number && "page");
    link.classList.toggle("done", isWon(games[index]));
  });
  if (showing) byId("shown").querySelector("h1").focus();
  showing = { number, template, life };
  if (template === walk) new Walk(`#puzzle-${number}-`, life.signal);
  else showing.play = new Play(life.signal);
  signOverflow(byId("shown"));
}

addEventListener("hashchange", showAddressed);
showAddressed();
