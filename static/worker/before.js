// The start of the worker's script. Brython's own polyfill of `Set.difference` is faulty.
// @ts-expect-error It is newer than the oldest browsers that we serve.
Set.prototype.difference ??= function (/** @type {Set<unknown>} */ other) {
  return new Set([...this].filter((each) => !other.has(each)));
};
// Brython stops at a language that Intl doesn't know, such as "C" on Linux. The rules never ask for it.
Object.defineProperty(navigator, "language", { value: "en" });
