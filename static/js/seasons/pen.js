// Draws text, faces and pips on a canvas. A colour is a name from theme.css, or else CSS's own.

/**
 * Text is set smaller until it fits on its `lines` and within its `height`.
 * @typedef {{
 *   size: number, colour: string, weight?: number, display?: boolean, align?: CanvasTextAlign,
 *   lines?: number, height?: number,
 * }} Style
 */
/** @typedef {{ height: number, draw: (top: number) => void }} Block */

const PLAIN = "system-ui, sans-serif";
const LEADING = 1.22;
const SMALLEST = 15;
const PIP_SIZE = 20;

/** @param {string} token */
const theme = (token) => getComputedStyle(document.documentElement).getPropertyValue(`--${token}`) || token;

export class Pen {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Record<string, string>} pips SVG paths, by name.
   */
  constructor(canvas, pips) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pips = pips;
  }

  /** @type {(width: number, height: number, scale: number) => void} */
  begin(width, height, scale) {
    const { context } = this;
    context.canvas.width = width * scale;
    context.canvas.height = height * scale;
    context.scale(scale, scale);
    context.textBaseline = "middle";
    context.fillStyle = theme("paper");
    context.fillRect(0, 0, width, height);
  }

  /** @type {(width: number, height: number) => void} */
  felt(width, height) {
    const light = this.context.createRadialGradient(
      width / 2,
      height / 3,
      width / 4,
      width / 2,
      height / 3,
      width * 0.8,
    );
    light.addColorStop(0, theme("felt"));
    light.addColorStop(1, theme("deep-felt"));
    this.context.fillStyle = light;
    this.context.fillRect(0, 0, width, height);
  }

  /**
   * Sets text at `x`, to be drawn later. What is too wide even at the smallest size is squeezed.
   * @type {(words: string, x: number, room: number, style: Style) => Block & { width: number }}
   */
  text(words, x, room, style) {
    const { context } = this;
    const { display, weight = display ? 700 : 400, lines: most = 1, height = Infinity } = style;
    /** @param {number} size */
    const setIn = (size) => {
      const font = `${weight} ${size}px ${display ? theme("display") : PLAIN}`;
      context.font = font;
      const step = size * LEADING;
      const lines = this.wrapped(words, room, Math.max(1, Math.min(most, Math.floor(height / step))));
      return { font, step, lines, width: Math.max(0, ...lines.map((line) => context.measureText(line).width)) };
    };
    let size = style.size;
    while (size > SMALLEST && setIn(size).width > room) size -= 1;
    const { font, step, lines, width } = setIn(size);
    return {
      width,
      height: lines.length * step,
      draw(top) {
        Object.assign(context, { font, fillStyle: theme(style.colour), textAlign: style.align ?? "center" });
        for (const [index, line] of lines.entries()) context.fillText(line, x, top + (index + 0.55) * step, room);
      },
    };
  }

  /**
   * Breaks at spaces and after hyphens, into lines of about equal length.
   * @type {(words: string, room: number, most: number) => string[]}
   */
  wrapped(words, room, most) {
    /** @param {number} width */
    const filled = (width) => {
      /** @type {string[]} */
      const lines = [];
      for (const piece of words.match(/[^ -]*[ -]|[^ -]+/g) ?? []) {
        const longer = lines[lines.length - 1] + piece;
        if (lines.length && this.context.measureText(longer.trim()).width <= width) lines[lines.length - 1] = longer;
        else lines.push(piece);
      }
      return lines;
    };
    const count = Math.min(most, filled(room).length);
    let width = room / 2;
    while (filled(width).length > count) width += room / 16;
    return filled(width).map((line) => line.trim());
  }

  /**
   * A box with round corners, around `x` and `y`.
   * @type {(x: number, y: number, width: number, height: number, corner: number, colour: string, glow?: string) => void}
   */
  box(x, y, width, height, corner, colour, glow = "transparent") {
    const { context } = this;
    const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    const radius = Math.min(corner, height / 2);
    context.save();
    Object.assign(context, { fillStyle: theme(colour), shadowColor: glow, shadowBlur: 24 });
    context.beginPath();
    context.moveTo(x, top);
    context.arcTo(right, top, right, y, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(left, bottom, left, y, radius);
    context.arcTo(left, top, x, top, radius);
    context.fill();
    context.restore();
  }

  /** @type {(shown: string, colour: number, x: number, y: number, size: number) => void} */
  face(shown, colour, x, y, size) {
    this.box(x, y, size, size, size, `c${colour}`);
    const letter = this.text(shown, x, size, { size: size * 0.56, weight: 700, colour: "on-fill" });
    letter.draw(y - letter.height / 2);
  }

  /** @type {(name: string, x: number, y: number, size: number, colour: string) => void} */
  pip(name, x, y, size, colour) {
    const { context } = this;
    context.save();
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / PIP_SIZE, size / PIP_SIZE);
    context.fillStyle = theme(colour);
    context.fill(new Path2D(this.pips[name]));
    context.restore();
  }

  /**
   * Draws around `x` and `y`, turned by an angle in radians.
   * @type {(x: number, y: number, angle: number, draw: () => void) => void}
   */
  turned(x, y, angle, draw) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    draw();
    this.context.restore();
  }
}
