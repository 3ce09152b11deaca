// Adds up what is typed in a box, for display only. The server reads the text itself when it is saved.

/**
 * Null if it is no sum. One that ends in a sign is still being typed, and gives the sum so far.
 * @param {string} typed
 */
export function sumOf(typed) {
  const plain = typed
    .normalize("NFKC")
    .trim()
    .replace(/[−\u2010-\u2014]/g, "-")
    .replace(/[x*]/gi, "×")
    .replace(/^\(([^-+×]*)\)$/, "-$1")
    .replace(/\s*([-+×])\s*/g, "$1")
    .replace(/[\s,.'’](?=\d{3}\b)|[,.]0+\b/g, "");
  if (!/^[-+]?\d+((\+|\+?-|×[-+]?)\d+)*[-+×]?$/.test(plain)) return null;
  const terms = plain.match(/-?\d+(×[-+]?\d+)*/g) ?? [];
  return terms.reduce((sum, term) => sum + productOf(term), 0);
}

/** @param {string} term */
const productOf = (term) => term.split("×").reduce((product, factor) => product * Number(factor), 1);

/** @param {number} number Gives it with a real minus sign. */
export const written = (number) => String(number).replace("-", "−");

/** @param {string} typed A sign with no digits counts as blank. */
export const isBlank = (typed) => !/[^-−+\s]/.test(typed);
