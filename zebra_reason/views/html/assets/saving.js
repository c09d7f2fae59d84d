// Keeping a game across reloads. It is written to the browser's storage at once. In the app it also goes to the
// server, whose copy counts, since the terminal or another browser may play on in it.

const STORED_GAME = /^zebra-reason game 1 (\w+)$/;

class Saving {
  #base; // The server's game, with its revision, from which `game` went on.
  #seen; // What the storage held when this page last looked.
  #time = 0; // When `game` last changed. A record keeps that time while only its `base` moves on.
  #syncing = Promise.resolve();

  /** In the app, `saved` is the server's game, and `earlier` has the reading in which it was saved. */
  constructor({ fingerprint, reading, earlier = {}, address, saved, words }, numbering) {
    Object.assign(this, { name: `zebra-reason game 1 ${fingerprint}`, reading, earlier, address, words, numbering });
    this.#seen = this.#stored();
    const { game = played(), base = played(), time = 0 } = this.#record(this.name) ?? this.#fromAnotherReading() ?? {};
    this.#time = time;
    this.game = saved ? merged(this.numbering, base, game, saved) : game;
    this.#base = saved;
  }

  /** `onChange` hears of moves made elsewhere. `onTrouble` gets why saving fails, or nothing once it works. */
  watch(onChange, onTrouble, signal) {
    Object.assign(this, { onChange, onTrouble });
    const follow = ({ key, newValue }) => {
      if (key !== this.name || !newValue) return;
      const record = JSON.parse(newValue);
      [this.#seen, this.#base] = [this.#stored(), record.base ?? this.#base];
      if (record.time < this.#time) return this.#store(); // It was written before that tab had heard of our move.
      this.#show(played(record));
      this.#time = record.time ?? this.#time;
    };
    addEventListener("storage", follow, { signal });
    addEventListener("focus", () => this.sync(), { signal });
    this.sync();
  }

  save(game) {
    const before = this.game;
    this.#change(played(game));
    const newer = this.#stored() !== this.#seen && this.#record(this.name); // A page that slept has missed events.
    if (newer) this.#show(merged(this.numbering, before, this.game, newer.game));
    this.#store();
    this.sync();
  }

  /** Sends the server what it lacks, and takes in what it has besides. */
  sync() {
    if (this.address) return (this.#syncing = this.#syncing.then(() => this.#exchange()));
  }

  async #exchange() {
    const [game, base] = [this.game, this.#base];
    const isUnsent = !isSameGame(game, base);
    let answer;
    try {
      answer = await (isUnsent
        ? send(`${this.address}/save`, { ...game, revision: base.revision })
        : send(`${this.address}/saved`));
    } catch (error) {
      answer = error.cause;
      if (!answer?.revision) return isUnsent && this.onTrouble(fill(this.words.not_saved, { error: error.message }));
    }
    if (this.#base !== base) return this.#exchange(); // Another tab has spoken since, so the answer may be old.
    this.onTrouble("");
    this.#base = { ...played(answer), revision: answer.revision };
    if (!isSameGame(answer, game)) this.#show(merged(this.numbering, base, this.game, answer));
    if ((this.#seen || isUnsent) && this.#stored() === this.#seen) this.#store();
    if (!isSameGame(this.game, answer)) await this.#exchange();
  }

  #show(game) {
    if (!isSameGame(game, this.game)) this.onChange(played(this.#change(game)));
  }

  #change(game) {
    this.#time = Math.max(Date.now(), this.#time + 1);
    return (this.game = game);
  }

  #store() {
    try {
      const record = JSON.stringify({ ...this.game, base: this.#base, reading: this.reading, time: this.#time });
      localStorage.removeItem(`${this.name} sent`);
      localStorage.setItem(this.name, record);
      this.#seen = record;
    } catch {
      if (!this.address) this.onTrouble(this.words.game.no_storage);
    }
  }

  #stored(name = this.name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  }

  /** An older record has no `base`, but a second entry once the server has it. */
  #record(name) {
    try {
      const record = JSON.parse(this.#stored(name));
      return { ...record, game: played(record), base: played(this.#stored(`${name} sent`) ? record : record.base) };
    } catch {
      return null;
    }
  }

  /** The latest game that is stored for the same sentences. */
  #fromAnotherReading() {
    try {
      const records = Object.keys(localStorage).flatMap((name) => {
        const [, fingerprint] = name.match(STORED_GAME) ?? [];
        const record = fingerprint && { reading: this.earlier[fingerprint], time: 0, ...this.#record(name) };
        if (!record?.game || !record.reading || !isSamePuzzle(record.reading, this.reading)) return [];
        const [game, base] = [record.game, record.base].map((x) => carriedOver(x, record.reading, this.reading));
        return game && base ? [{ game, base, time: record.time }] : [];
      });
      return records.sort((a, b) => b.time - a.time)[0];
    } catch {
      return null;
    }
  }
}
