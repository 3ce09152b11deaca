// Draws a message from scorepad/seasons/display.py, with the phone's own fonts and the page's colours.

/** @typedef {[place: number | null, name: string, figure: string, face: string, colour: number, leads: boolean]} Row */
/** @typedef {{ heading: string, about: string, verdict: string, rows: Row[], footnotes: string[], payments: string[] }} Message */

const WIDTH = 540;
const SCALE = 2;
const MARGIN = 28;
const ROW = 58;
const FOOTNOTE = 25;
const INSIDE = WIDTH - 2 * MARGIN;
const PLAIN = "system-ui, sans-serif";
const GAP = { words: "", font: `18px ${PLAIN}`, colour: "ink", height: 14 };

/** @param {string} token */
const theme = (token) => getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Message} message
 */
export function drawPicture(canvas, message) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const heading = lines(pen, message.heading, `700 36px ${theme("display")}`, "on-felt", 44);
  const about = lines(pen, message.about, `20px ${PLAIN}`, "muted-on-felt", 30);
  const verdict = lines(pen, message.verdict, `700 28px ${theme("display")}`, "gold", 42);
  const footnotes = message.footnotes.flatMap((footnote) => lines(pen, footnote, `18px ${PLAIN}`, "muted", FOOTNOTE));
  const payments = message.payments.flatMap((payment) => [GAP, ...lines(pen, payment, `600 25px ${PLAIN}`, "ink", 32)]);
  const below = [...footnotes, ...payments];
  const onTheFelt = [...heading, ...about, ...verdict];
  const feltEnds = heightOf(onTheFelt) + 2 * MARGIN;
  const rowsEnd = feltEnds + MARGIN / 2 + message.rows.length * ROW;
  const height = rowsEnd + heightOf(below) + MARGIN;

  canvas.width = WIDTH * SCALE;
  canvas.height = height * SCALE;
  pen.scale(SCALE, SCALE);
  pen.textBaseline = "middle";
  pen.fillStyle = theme("paper");
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = theme("felt");
  pen.fillRect(0, 0, WIDTH, feltEnds);
  writeLines(pen, onTheFelt, MARGIN);
  for (const [index, row] of message.rows.entries()) drawRow(pen, row, feltEnds + MARGIN / 2 + (index + 0.5) * ROW);
  writeLines(pen, below, rowsEnd + MARGIN / 3);
}

/** @typedef {{ words: string, font: string, colour: string, height: number }} Line */

/** @type {(pen: CanvasRenderingContext2D, text: string, font: string, colour: string, height: number) => Line[]} */
function lines(pen, text, font, colour, height) {
  pen.font = font;
  /** @type {string[]} */
  const filled = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${filled[filled.length - 1]} ${word}`;
    if (filled.length && pen.measureText(longer).width <= INSIDE) filled[filled.length - 1] = longer;
    else filled.push(word);
  }
  return filled.map((words) => ({ words, font, colour, height }));
}

/** @param {Line[]} some */
const heightOf = (some) => some.reduce((sum, line) => sum + line.height, 0);

/** @type {(pen: CanvasRenderingContext2D, some: Line[], top: number) => void} */
function writeLines(pen, some, top) {
  let y = top;
  for (const { words, font, colour, height } of some) {
    style(pen, font, colour, "center");
    pen.fillText(words, WIDTH / 2, y + height / 2, INSIDE);
    y += height;
  }
}

/** @type {(pen: CanvasRenderingContext2D, font: string, colour: string, align: CanvasTextAlign) => void} */
function style(pen, font, colour, align) {
  pen.font = font;
  pen.fillStyle = theme(colour);
  pen.textAlign = align;
}

/** @type {(pen: CanvasRenderingContext2D, row: Row, y: number) => void} */
function drawRow(pen, [place, name, figure, face, colour, leads], y) {
  const faceAt = MARGIN + 62;
  const nameAt = faceAt + 34;
  const figureEnds = WIDTH - MARGIN - 14;
  if (leads) stripe(pen, MARGIN + 18, WIDTH - MARGIN - 18, y, ROW - 6, "gold-wash");
  stripe(pen, faceAt, faceAt, y, 42, `c${colour}`);
  style(pen, `700 23px ${PLAIN}`, "on-fill", "center");
  pen.fillText(face, faceAt, y + 1);
  style(pen, `20px ${PLAIN}`, "muted", "center");
  pen.fillText(String(place ?? "–"), MARGIN + 18, y + 1);
  style(pen, `700 27px ${PLAIN}`, "ink", "right");
  pen.fillText(figure, figureEnds, y + 1);
  const room = figureEnds - pen.measureText(figure).width - 14 - nameAt;
  const weight = leads ? 700 : 500;
  style(pen, `${weight} 25px ${PLAIN}`, "ink", "left");
  // A long name is set smaller, and only past that squeezed.
  const size = Math.max(16, 25 * Math.min(1, room / pen.measureText(name).width));
  pen.font = `${weight} ${size}px ${PLAIN}`;
  pen.fillText(name, nameAt, y + 1, room);
}

/**
 * A band with round ends, or a disc where it has no length.
 * @type {(pen: CanvasRenderingContext2D, from: number, to: number, y: number, height: number, colour: string) => void}
 */
function stripe(pen, from, to, y, height, colour) {
  pen.fillStyle = theme(colour);
  pen.beginPath();
  pen.arc(from, y, height / 2, Math.PI / 2, -Math.PI / 2);
  pen.arc(to, y, height / 2, -Math.PI / 2, Math.PI / 2);
  pen.fill();
}
