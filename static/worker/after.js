// The end of the worker's script. scorepad/offline/bundle/ puts Brython and BUNDLE before it.

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303e\uff01-\uff60]/u;

/**
 * @param {unknown} value As JSON gives it.
 * @returns {unknown}
 */
function asPython(value) {
  if (value === null || value === undefined) return __BRYTHON__.builtins.None;
  if (Array.isArray(value)) return __BRYTHON__.$list(value.map(asPython));
  if (typeof value !== "object") return __BRYTHON__.jsobj2pyobj(value);
  const dict = __BRYTHON__.empty_dict();
  for (const [key, each] of Object.entries(value)) __BRYTHON__.$setitem(dict, asPython(key), asPython(each));
  return dict;
}

/** @param {string} letter */
const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

// What scorepad/offline/worker/ asks of the browser.
Object.assign(self, {
  /** @param {string} text Gives a list of its value, or an empty one if it is not JSON. */
  readJson(text) {
    try {
      return asPython([JSON.parse(text)]);
    } catch {
      return asPython([]);
    }
  },
  /** @param {string} text */
  quoted: (text) => JSON.stringify(text).replace(/[^ -~]/g, escaped),
  /** @param {string} name */
  facts: (name) => JSON.stringify(BUNDLE.facts[name]),
  /** @type {(language: string, message: string, form: number) => string} */
  translation: (language, message, form) => BUNDLE.translations[language][message]?.[form] ?? "",
  /** @param {number} bytes */
  randomHex: (bytes) =>
    Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(""),
  patterns: {
    /** @type {(pattern: string, isVerbose: boolean) => string} */
    translated: (pattern, isVerbose) =>
      pattern
        .replace(/\\.|\[(?:\\.|[^\]])*\]|\s/g, (part) => (isVerbose && !part.trim() ? "" : part))
        .replaceAll("\\ ", " ")
        .replaceAll("(?P<", "(?<")
        .replace(/\(\?P=(\w+)\)/g, "\\k<$1>"),
    /** @type {(source: string, text: string) => unknown} Each match's groups, by number and name. */
    matches: (source, text) =>
      asPython(Array.from(text.matchAll(RegExp(source, "gu")), (match) => ({ ...[...match], ...match.groups }))),
    /** @type {(source: string, replacement: string, text: string) => string} */
    replaced: (source, replacement, text) => text.replace(RegExp(source, "gu"), replacement.replace(/\\(\d)/g, "$$$1")),
  },
  unicode: {
    /** @type {(form: string, text: string) => string} */
    normalize: (form, text) => text.normalize(form),
    /** @param {string} letter */
    isCombining: (letter) => /(?=\p{Diacritic})\p{Mn}/u.test(letter),
    /** @param {string} letter */
    isWide: (letter) => WIDE.test(letter),
  },
});

// Brython keeps text keys in a JavaScript object, which puts "2" first, whenever it came.
// A key of another type, put in and taken out, makes it use a table of its own.
const { dict: Dict, None } = __BRYTHON__.builtins;
const setItem = Dict.$setitem;
/** @type {(dict: object, key: unknown, ...rest: unknown[]) => unknown} */
Dict.$setitem = (dict, key, ...rest) => {
  if (typeof key === "string" && /^\d+$/.test(key) && __BRYTHON__.hasOnlyStringKeys(dict)) {
    setItem(dict, None, None);
    Dict.$delitem(dict, None);
  }
  return setItem(dict, key, ...rest);
};

// Brython's tracebacks fail in the methods that a dataclass writes, and hide the fault.
const decodePosition = __BRYTHON__.decode_position;
__BRYTHON__.decode_position = (position = [1, 0, 0]) => decodePosition(position);

/** @param {MessageEvent} call */
function answerCall({ data: { id, name, json } }) {
  try {
    self.postMessage({ id, json: String(self.answer(name, json)) });
    compiledModules.save(); // A template is compiled when it is first drawn.
  } catch (error) {
    self.postMessage({ id, error: __BRYTHON__.error_trace(__BRYTHON__.exception(error)) });
  }
}

async function startTheRules() {
  await compiledModules.load();
  __BRYTHON__.loadBrythonPackage(BUNDLE.modules);
  const source = "from browser import self\nfrom scorepad.offline.worker.calls import answer\nself.answer = answer";
  __BRYTHON__.runPythonSource(source, { indexeddb: false });
  if (!self.answer) throw new Error("The Python could not be loaded.");
  self.onmessage = answerCall;
  self.postMessage("ready");
  compiledModules.save();
}

startTheRules().catch((error) => {
  // Only an error outside a promise reaches the page.
  setTimeout(() => {
    throw error;
  });
});
