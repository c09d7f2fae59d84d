// Keeping a game across reloads. It is written to the browser's storage at once. In the app it also goes to the
// server, whose copy counts from then on, since the terminal may play on in it.

class Saving {
  #sending = Promise.resolve();

  /** `onTrouble` gets the reason why the game is not being saved, or nothing once it is. */
  constructor({ fingerprint, address, saved, words }, onTrouble) {
    Object.assign(this, { name: `zebra-reason game 1 ${fingerprint}`, address, saved, words, onTrouble });
  }

  load() {
    try {
      const sentAt = localStorage.getItem(`${this.name} sent`);
      if (this.saved && sentAt && sentAt < performance.timeOrigin) return this.saved; // Any later, this page may lack it.
      const { moves, undone, hints } = JSON.parse(localStorage.getItem(this.name));
      return { moves: moves.filter(Boolean), undone: undone.filter(Boolean), hints: hints.filter(Boolean) };
    } catch {
      return this.saved ?? {};
    }
  }

  /** `onChange` hears when another tab makes a move in this game. */
  watch(onChange, signal) {
    addEventListener(
      "storage",
      ({ key, newValue }) => key === this.name && newValue && onChange(JSON.parse(newValue)),
      { signal },
    );
  }

  save(game) {
    const text = (this.latest = JSON.stringify(game));
    try {
      localStorage.removeItem(`${this.name} sent`);
      localStorage.setItem(this.name, text);
    } catch {
      if (!this.address) this.onTrouble(this.words.game.no_storage);
    }
    if (this.address) this.#sending = this.#sending.then(() => this.#upload(text));
  }

  async #upload(text) {
    if (text !== this.latest) return;
    try {
      await send(`${this.address}/save`, JSON.parse(text));
    } catch (error) {
      return this.onTrouble(fill(this.words.not_saved, { error: error.message }));
    }
    this.onTrouble("");
    try {
      if (localStorage.getItem(this.name) === text) localStorage.setItem(`${this.name} sent`, Date.now());
    } catch {
      // Where there is no storage, the server's copy is the only one.
    }
  }
}
