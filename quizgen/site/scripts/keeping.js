// Keeps the history, a SQLite file, in IndexedDB. Each folder on a host has its own.
"use strict";

const BASE = new URL(".", location.href);

// A write names the revision that it builds on, and fails if another tab has written since.
const keeper = {
  database: null,
  unsaved: false,
  inMemory: new Map(), // all there is, in a browser that stores nothing
  onLoss() {},

  connect() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(`quizgen ${BASE.pathname}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore("history");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
  },

  // `work` gets the values of `keys`, and a function that sets one. It is all one transaction.
  async transact(mode, keys, work) {
    // A phone may close the connection while the page sleeps, so a failure gets a second try.
    for (let tries = 0; tries < 2 && !this.isLost; tries++) {
      try {
        this.database ??= await this.connect();
        return await this.inDatabase(mode, keys, work);
      } catch {
        this.database = null;
      }
    }
    if (!this.isLost) (this.isLost = true), this.onLoss();
    if (mode === "readwrite") this.unsaved = true;
    return work(keys.map((key) => this.inMemory.get(key)), (key, value) => this.inMemory.set(key, value));
  },

  inDatabase(mode, keys, work) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction("history", mode);
      const store = transaction.objectStore("history");
      const reads = keys.map((key) => store.get(key));
      const seen = new Map();
      let result;
      reads.at(-1).onsuccess = () => {
        keys.forEach((key, index) => this.inMemory.set(key, reads[index].result));
        try {
          const put = (key, value) => (seen.set(key, value), store.put(value, key));
          result = work(reads.map((read) => read.result), put);
        } catch {
          transaction.abort();
        }
      };
      transaction.oncomplete = () => (seen.forEach((value, key) => this.inMemory.set(key, value)), resolve(result));
      transaction.onabort = () => reject(transaction.error);
    });
  },

  revision() {
    return this.transact("readonly", ["revision"], ([revision]) => revision ?? "");
  },

  read() {
    return this.transact("readonly", ["revision", "file"], ([revision, file]) => ({
      revision: revision ?? "",
      file: file ?? new Uint8Array(),
    }));
  },

  // The new revision, or null if `revision` is no longer the latest.
  write(revision, file) {
    return this.transact("readwrite", ["revision"], ([latest], put) =>
      (latest ?? "") === revision ? this.putFile(put, file) : null,
    );
  },

  // The history that this replaces is set aside, and never dropped.
  replace(file) {
    return this.transact("readwrite", ["file", "aside"], ([old, aside], put) => {
      if (old?.length) put("aside", [...(aside ?? []), { at: Date.now(), file: old }]);
      this.putFile(put, file);
    });
  },

  setAside() {
    return this.transact("readonly", ["aside"], ([aside]) => aside ?? []);
  },

  putFile(put, file) {
    const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
    put("file", file);
    put("revision", revision);
    return revision;
  },
};
