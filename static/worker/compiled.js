// Keeps the JavaScript that Brython has made of each module, so that later pages start without compiling.
// It is only a cache: a module that is missing, damaged or from another version is compiled again.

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

/** @param {unknown} code Gives a 32-bit FNV-1a hash of it and of the version. */
function checksumOf(code) {
  let sum = 0x811c9dc5;
  for (const text of [BUNDLE.version, String(code)]) {
    for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum;
}

// biome-ignore lint/correctness/noUnusedVariables: after.js uses it, in the same script.
const compiledModules = {
  load: () =>
    withModuleCache(async (store) => {
      for (const { name, checksum, code } of await resultOf(store.getAll())) {
        if (checksum === checksumOf(code)) {
          __BRYTHON__.precompiled[name] = code;
          cachedModules.add(name);
        } else store.delete(name);
      }
    }),

  save() {
    const fresh = Object.entries(__BRYTHON__.precompiled).filter(([name]) => !cachedModules.has(name));
    for (const [name] of fresh) cachedModules.add(name);
    if (!fresh.length) return;
    withModuleCache((store) => fresh.map(([name, code]) => store.put({ name, checksum: checksumOf(code), code })));
  },
};
