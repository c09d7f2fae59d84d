// Asking for the clues and marks behind a tick. The app's engine weighs them.

const WITH_REASONS = "zebra-reason reasons";

class Reasons {
  #picking = null;

  constructor(play, coach) {
    Object.assign(this, { play, coach, control: byId("reasons") });
    this.control?.addEventListener("click", () => this.#turn(!this.isOn));
    if (this.control) this.#turn(localStorage.getItem(WITH_REASONS) === "true");
  }

  get isOn() {
    return this.control?.getAttribute("aria-pressed") === "true";
  }

  #turn(isOn) {
    this.control.setAttribute("aria-pressed", isOn);
    localStorage.setItem(WITH_REASONS, isOn);
  }

  stop() {
    this.#picking = null;
  }

  async ask(tick) {
    const { question } = (await this.play.help.ask(() => this.coach.weigh(tick))) ?? {};
    if (question) this.#offer({ tick, question, clues: [], premises: [] });
  }

  /** While a reason is being picked, a click picks and marks nothing. Tells whether it did. */
  pick(list, part) {
    const picking = this.#picking;
    if (!picking) return false;
    const rest = picking[list].filter((each) => each !== part);
    if (part !== undefined) picking[list] = rest.length < picking[list].length ? rest : [...rest, part];
    this.#offer(picking);
    return true;
  }

  #offer(picking, objection) {
    const { tick, question, clues, premises } = picking;
    const ways = { anyway: () => this.#conclude(tick, false), cancel: () => this.play.settle() };
    this.play.advise({
      text: [objection?.text ?? question],
      tone: objection && "bad",
      clues,
      isPicking: true,
      instead: objection?.shown.length ? objection.shown : undefined,
      roles: objection?.shown.length ? {} : { new: [tick], premise: premises },
      offers: objection ? { again: () => this.#offer(picking), ...ways } : { submit: () => this.#submit(picking), cancel: ways.cancel },
    });
    this.#picking = picking;
  }

  async #submit(picking) {
    const found = await this.play.help.ask(() => this.coach.weigh(picking.tick, picking.clues, picking.premises));
    if (!found?.held) return found && this.#offer(picking, found);
    this.#conclude(picking.tick, true);
    if (!this.play.isWon) this.play.advise({ text: [found.text], tone: "good" });
  }

  #conclude(mark, held) {
    this.play.settle();
    this.play.make({ mark, held });
  }
}
