// Moving through the steps, and showing the current one.

const [walk, slider, playButton, speed] = ["walk", "slider", "play", "speed"].map(byId);
const opening = { title: byId("title").textContent, sentence: byId("sentence").textContent };
const clueLines = all("#puzzle .clues li");
const nodes = all("#diagram .node");
const chapterList = byId("chapter");
const chapters = [...(chapterList?.options ?? [])].map(({ value, text }) => ({ start: Number(value), text }));
const chapterAt = (position) => chapters.findLast(({ start }) => start <= position);
let current = 0;
let timer = null;

function show(position) {
  current = Math.max(0, Math.min(steps.length, position));
  const step = stepAt(current);
  drawControls(step);
  drawCard(step);
  drawBoard(factsAt(current), step);
  drawClues(step);
  drawDiagram();
  listedSteps.forEach((line, index) => line.classList.toggle("current", index + 1 === current));
}

function drawControls(step) {
  slider.value = current;
  if (chapterList) chapterList.value = chapterAt(current).start;
  slider.setAttribute("aria-valuetext", (step ?? opening).title);
  byId("count").textContent = `${current} / ${steps.length}`;
  // A button that was really disabled would drop the keyboard's focus.
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", current === 0);
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", current === steps.length);
}

function drawCard(step) {
  byId("card").dataset.kind = step?.kind ?? "";
  byId("card").classList.toggle("guessing", step?.guesses.length > 0);
  byId("question").textContent = (step && chapterAt(current)?.text) || "";
  byId("title").textContent = (step ?? opening).title;
  byId("title").dataset.key = step?.isKey ? `★ ${words.keyStep}` : "";
  byId("sentence").textContent = step ? sentenceAt(current) : steps.length ? opening.sentence : "";
  byId("ending").hidden = current < steps.length;
  byId("guesses").replaceChildren(...(step?.guesses ?? []).map((guess) => element("li", "", stepAt(guess).guess)));
  // The houses have no cell for a mark such as "the Dane does not keep the cat", so it is spelled out.
  const unseen = (keys = [], role) =>
    keys.filter((key) => !isOnBoard(key)).map((key) => element("li", `chip ${role}`, sentences[key]));
  byId("unseen").replaceChildren(...unseen(step?.premises, "premise"), ...unseen(step?.marks, "new"));
}

function drawClues(step) {
  const cited = (step?.clues ?? []).map((number) => clueLines[number]);
  clueLines.forEach((line) => line.classList.toggle("cited", cited.includes(line)));
  byId("cited").replaceChildren(...cited.map((line) => line.cloneNode(true)));
  reveal(byId("puzzle"), cited[0]);
}

function drawDiagram() {
  if (!nodes.length) return;
  const behind = new Set(ancestors(current));
  byId("diagram").classList.toggle("focused", current > 0);
  nodes.forEach((node, index) => {
    node.classList.toggle("current", index + 1 === current);
    node.classList.toggle("behind", behind.has(index + 1));
  });
  for (const link of all("#diagram .link")) {
    link.classList.toggle("current", Number(link.dataset.target) === current);
    link.classList.toggle("behind", behind.has(Number(link.dataset.target)));
  }
  reveal(document.querySelector("#diagram .wide"), nodes[current - 1]);
}

function setPlaying(playing) {
  clearInterval(timer);
  timer = playing && current < steps.length ? setInterval(playOn, Number(speed.value)) : null;
  playButton.textContent = timer ? words.control.pause : words.control.play;
}

function playOn() {
  show(current + 1);
  if (current === steps.length) setPlaying(false);
}

function togglePlay() {
  if (!timer) show(current < steps.length ? current + 1 : 0);
  setPlaying(!timer);
}

function go(position) {
  setPlaying(false);
  show(position);
}

function visit(position) {
  whyBox.close();
  go(position);
  walk.scrollIntoView();
  byId("next").focus({ preventScroll: true });
}

const moves = { first: () => go(0), back: () => go(current - 1), next: () => go(current + 1), last: () => go(Infinity) };
for (const [id, move] of Object.entries({ ...moves, play: togglePlay })) byId(id).addEventListener("click", move);
slider.addEventListener("input", () => go(Number(slider.value)));
chapterList?.addEventListener("change", () => go(Number(chapterList.value)));
speed.addEventListener("change", () => setPlaying(timer));
nodes.forEach((node, index) => node.addEventListener("click", () => go(index + 1)));
for (const button of all("#views button")) {
  button.addEventListener("click", () => {
    boards.className = `${button.dataset.view}-shown`;
    show(current);
  });
}
listedSteps.forEach((line, index) => {
  const link = stepLink(index + 1);
  link.setAttribute("aria-label", link.textContent);
  line.firstChild.replaceWith(Object.assign(link, { className: "link number", textContent: line.firstChild.textContent }));
});
makeBoardsUsable((cell, pair) => {
  setPlaying(false);
  showWhy(cell, pair, factsAt(current));
});

document.addEventListener("click", ({ target }) => {
  if (target.dataset.position) visit(Number(target.dataset.position));
  else if (target === whyBox) whyBox.close(); // Only the backdrop counts as the dialog itself.
});

document.addEventListener("keydown", (event) => {
  // Many keyboards need Alt or AltGr for a bracket.
  const isShortcut = event.metaKey || ((event.altKey || event.ctrlKey) && !"[]".includes(event.key));
  if (event.defaultPrevented || isShortcut || whyBox.open) return;
  if (event.target.closest("input, select, #outcome")) return;
  const actions = {
    ArrowLeft: moves.back,
    ArrowRight: moves.next,
    "[": () => go(chapterAt(current - 1)?.start ?? 0),
    "]": () => go(chapters.find(({ start }) => start > current)?.start ?? Infinity),
  };
  // Further down the page, these keys scroll as they always do.
  if (walk.getBoundingClientRect().bottom > innerHeight / 3) {
    Object.assign(actions, { Home: moves.first, End: moves.last }, event.target.closest("button") ? {} : { " ": togglePlay });
  }
  if (!actions[event.key]) return;
  event.preventDefault();
  actions[event.key]();
});

document.body.classList.add("scripted");
show(0);
