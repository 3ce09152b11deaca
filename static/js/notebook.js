// Deals that the server doesn't have yet, kept on the phone. A note is
// { id, state, group, match, kind, number, fields, at }, and its state is one of:
//   draft    being entered
//   waiting  saved on the phone, and to be sent
//   held     sent back by the server; those behind it wait until it is settled
// Each has a key of its own, so that two tabs can't overwrite each other's notes.
const PREFIX = "scorepad:deal:";

export function notes() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.at - b.at);
  } catch {
    return [];
  }
}

export const findNote = (id) => notes().find((note) => note.id === id);

// False if the browser refuses storage.
export function keepNote(note) {
  try {
    localStorage[PREFIX + note.id] = JSON.stringify(note);
    return true;
  } catch {
    return false;
  }
}

export function dropNote(id) {
  if (findNote(id)) localStorage.removeItem(PREFIX + id);
}
