// What the page keeps in the browser across reloads: evidence, and requests that await an answer.

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;

async function use(mode, work) {
  try {
    database ??= answer(Object.assign(indexedDB.open("player"), { onupgradeneeded: ({ target }) => target.result.createObjectStore("saved") }));
    return await answer(work((await database).transaction("saved", mode).objectStore("saved")));
  } catch {
    // A full disk must not stop a move.
    Saved.failed = true;
  }
}

/** A named collection. Tabs share it, and it is held in memory too in case the browser refuses. */
export class Saved {
  static failed = false;
  #items = new Map();

  constructor(name) {
    this.name = name;
  }

  /** In the order of their ids. */
  async all() {
    const stored = await use("readonly", (store) => store.getAll(IDBKeyRange.bound([this.name], [this.name, []])));
    const items = new Map([...(stored ?? []), ...this.#items]);
    return [...items.keys()].sort().map((id) => items.get(id));
  }

  set(id, item) {
    this.#items.set(id, item);
    return use("readwrite", (store) => store.put([id, item], [this.name, id]));
  }

  delete(id) {
    this.#items.delete(id);
    return use("readwrite", (store) => store.delete([this.name, id]));
  }
}
