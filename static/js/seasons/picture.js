// Draws a message from scorepad/seasons/display.py, with the phone's own fonts and the page's colours.
// A chat shows it at about half its width, so no text is small.
import { Pen } from "./pen.js";

/** @typedef {[place: number | null, name: string, figure: string, face: string, colour: number, leads: boolean]} Row */
/** @typedef {[label: string, figure: string, words: string, note: string]} Card */
/** @typedef {[name: string, words: string, face: string, colour: number]} Portrait */
/**
 * @typedef {{
 *   heading: string, about: string, verdict: string, story: string, crowned: [string, number][],
 *   cards: Card[], rows: Row[], portraits: Portrait[], footnotes: string[], payments: string[],
 *   pips: Record<string, string>,
 * }} Message
 */
/** @typedef {import("./pen.js").Style} Style */
/** @typedef {import("./pen.js").Block} Block */

const WIDTH = 540;
const SCALE = 2;
const MARGIN = 22;
const MIDDLE = WIDTH / 2;
const INSIDE = WIDTH - 2 * MARGIN;
const ROW = 58;
const CARD = { inks: ["#1b211e", "#c0221c", "#1b211e"], muted: "#565f5a" };
const MOST_CROWNED = 4;
const MOST_PORTRAITS = 8;
const FACES_TO_A_ROW = 16;
/** @type {[suit: string, x: number, y: number, size: number][]} */
const STREWN = [
  ["D", -222, 26, 30],
  ["S", -160, 62, 24],
  ["C", -206, 94, 22],
  ["H", -104, 24, 22],
  ["H", 220, 30, 32],
  ["C", 158, 66, 24],
  ["D", 208, 96, 22],
  ["S", 106, 22, 22],
];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Message} message
 */
export function drawPicture(canvas, message) {
  const pen = new Pen(canvas, message.pips);
  /** @type {(words: string, style: Style) => Block} */
  const centred = (words, style) => pen.text(words, MIDDLE, INSIDE, { lines: 3, ...style });
  const felt = stack([
    gap(18),
    centred(message.heading, { size: 38, display: true, colour: "on-felt", lines: 2, height: 76 }),
    centred(message.about, { size: 21, colour: "muted-on-felt", height: 50 }),
    winners(pen, message.crowned),
    centred(message.verdict, { size: 32, display: true, colour: "gold" }),
    centred(message.story, { size: 21, colour: "on-felt" }),
    cards(pen, message.cards),
    gap(18),
  ]);
  const onPaper = stack([
    ...message.rows.map((each) => row(pen, each)),
    ...portraits(pen, message.portraits),
    ...message.footnotes.flatMap((each) => [gap(8), centred(each, { size: 17, colour: "muted", lines: 6 })]),
    ...message.payments.flatMap((each) => [gap(14), centred(each, { size: 25, weight: 600, colour: "ink" })]),
  ]);
  const paper = onPaper.height ? stack([gap(12), onPaper, gap(14)]) : onPaper;

  pen.begin(WIDTH, felt.height + paper.height, SCALE);
  pen.felt(WIDTH, felt.height);
  stack([felt, paper]).draw(0);
}

/** @type {(height: number) => Block} */
const gap = (height) => ({ height, draw() {} });

/** @type {(blocks: Block[]) => Block} */
function stack(blocks) {
  return {
    height: blocks.reduce((sum, block) => sum + block.height, 0),
    draw(top) {
      let y = top;
      for (const block of blocks) {
        block.draw(y);
        y += block.height;
      }
    },
  };
}

/** @type {(block: Block, y: number) => void} */
const drawAround = (block, y) => block.draw(y - block.height / 2);

/** @type {(index: number, count: number) => number} */
const fromTheMiddle = (index, count) => index - (count - 1) / 2;

/** @type {(pen: Pen, faces: [string, number][]) => Block} */
function winners(pen, faces) {
  if (!faces.length || faces.length > MOST_CROWNED) return gap(6);
  const size = faces.length > 2 ? 66 : 78;
  const reach = (faces.length * (size + 14)) / 2;
  return {
    height: size + 52,
    draw(top) {
      for (const [suit, x, y, pip] of STREWN.filter((each) => Math.abs(each[1]) > reach + 16)) {
        const colour = "DH".includes(suit) ? "gold" : "#fff5";
        pen.turned(MIDDLE + x, top + y + 8, x / 500, () => pen.pip(suit, 0, 0, pip, colour));
      }
      for (const [index, [face, colour]] of faces.entries()) {
        const x = MIDDLE + fromTheMiddle(index, faces.length) * (size + 14);
        const y = top + 44 + size / 2;
        pen.box(x, y, size + 8, size + 8, size, "gold", "#f2c55c99");
        pen.face(face, colour, x, y, size);
        pen.turned(x - 6, top + 25, -0.14, () => pen.pip("crown", 0, 0, 42, "gold"));
      }
    },
  };
}

/**
 * A hand of playing cards, which stay white in the dark.
 * @type {(pen: Pen, hand: Card[]) => Block}
 */
function cards(pen, hand) {
  if (!hand.length) return gap(0);
  const width = hand.length > 2 ? 160 : 220;
  const room = width - 16;
  const printed = hand.map(([label, figure, words, note], index) =>
    stack([
      gap(22),
      pen.text(label, 0, room, { size: 17, weight: 600, colour: CARD.muted }),
      pen.text(figure, 0, room, { size: 34, display: true, colour: CARD.inks[index], lines: 3, height: 44 }),
      pen.text(words, 0, room, { size: 19, colour: CARD.inks[0], lines: 5, height: 78 }),
      pen.text(note, 0, room, { size: 16, colour: CARD.muted, lines: 3 }),
      gap(9),
    ]),
  );
  const height = Math.max(...printed.map((each) => each.height));
  return {
    height: height + 20,
    draw(top) {
      for (const [index, print] of printed.entries()) {
        const side = fromTheMiddle(index, hand.length);
        const y = top + 12 + height / 2 + Math.abs(side) * 6;
        pen.turned(MIDDLE + side * (width + 10), y, side * 0.045, () => {
          const pip = () => pen.pip("SHC"[index], 0, 14 - height / 2, 15, CARD.inks[index]);
          pen.box(0, 0, width, height, 12, "#fff", "#0007");
          print.draw(-height / 2);
          pip();
          if (height - print.height > 15) pen.turned(0, 0, Math.PI, pip);
        });
      }
    },
  };
}

/** @type {(pen: Pen, row: Row) => Block} */
function row(pen, [place, name, figure, face, colour, leads]) {
  const nameAt = MARGIN + 96;
  const figureEnds = WIDTH - MARGIN - 14;
  const total = pen.text(figure, figureEnds, MIDDLE, { size: 27, weight: 700, colour: "ink", align: "right" });
  const room = figureEnds - total.width - 14 - nameAt;
  return {
    height: ROW,
    draw(top) {
      const y = top + ROW / 2;
      if (leads) pen.box(MIDDLE, y, INSIDE + 16, ROW - 6, ROW, "gold-wash");
      pen.face(face, colour, MARGIN + 62, y, 42);
      drawAround(pen.text(String(place ?? "–"), MARGIN + 18, 40, { size: 20, colour: "muted" }), y);
      drawAround(
        pen.text(name, nameAt, room, { size: 25, weight: leads ? 700 : 500, colour: "ink", align: "left" }),
        y,
      );
      drawAround(total, y);
    },
  };
}

/**
 * The first few players with their words, and the rest as faces. A chat crops a tall picture.
 * @type {(pen: Pen, people: Portrait[]) => Block[]}
 */
function portraits(pen, people) {
  const width = INSIDE / 2 + 4;
  const room = width - 60;
  const told = inRows(people.slice(0, MOST_PORTRAITS), 2).map((pair) => {
    const texts = pair.map(([name, words], column) => {
      const x = MARGIN + column * width + 48;
      return stack([
        pen.text(name, x, room, { size: 21, weight: 700, colour: "ink", align: "left" }),
        pen.text(words, x, room, { size: 18, colour: "muted", align: "left", lines: 2 }),
      ]);
    });
    /** @param {number} top */
    const draw = (top) => {
      for (const [column, [, , face, colour]] of pair.entries()) {
        pen.face(face, colour, MARGIN + column * width + 18, top + 28, 44);
        texts[column].draw(top + 4);
      }
    };
    return { height: Math.max(...texts.map((each) => each.height)) + 9, draw };
  });
  const others = inRows(people.slice(MOST_PORTRAITS), FACES_TO_A_ROW).map((some) => {
    /** @param {number} top */
    const draw = (top) => {
      for (const [index, [, , face, colour]] of some.entries()) {
        pen.face(face, colour, MIDDLE + fromTheMiddle(index, some.length) * 31, top + 18, 29);
      }
    };
    return { height: 33, draw };
  });
  return [...told, gap(others.length ? 6 : 0), ...others];
}

/** @type {<T>(items: T[], length: number) => T[][]} */
const inRows = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
