// Keeps the JavaScript that Brython has made of each module, so that later pages start without compiling.
// It is only a cache: when it is missing, refused or from another version, the modules are compiled again.

/** @type {Set<string>} The modules that the cache holds. */
const cachedModules = new Set();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {(use: (store: IDBObjectStore) => unknown) => Promise<unknown>} */
async function withModuleCache(use) {
  try {
    const opening = indexedDB.open("scorepad-rules");
    opening.onupgradeneeded = () => opening.result.createObjectStore("modules", { keyPath: "name" });
    const database = await resultOf(opening);
    const store = database.transaction("modules", "readwrite").objectStore("modules");
    database.close(); // It stays open until the transaction has ended.
    return await use(store);
  } catch {
    return null;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: after.js uses it, in the same script.
const compiledModules = {
  load: () =>
    withModuleCache(async (store) => {
      for (const { name, version, code } of await resultOf(store.getAll())) {
        if (version === BUNDLE.version) {
          __BRYTHON__.precompiled[name] = code;
          cachedModules.add(name);
        } else store.delete(name);
      }
    }),

  save() {
    const fresh = Object.entries(__BRYTHON__.precompiled).filter(([name]) => !cachedModules.has(name));
    for (const [name] of fresh) cachedModules.add(name);
    if (!fresh.length) return;
    withModuleCache((store) => fresh.map(([name, code]) => store.put({ name, version: BUNDLE.version, code })));
  },

  /** For when the rules fail, in case the cache is damaged. */
  forget: () => withModuleCache((store) => resultOf(store.clear())),
};
