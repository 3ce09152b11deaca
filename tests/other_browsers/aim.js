// Answers with the spot at which a control can be tapped, or with the reason why it can't be yet.
async (selector) => {
  const control = document.querySelector(selector);
  if (!control) return "it is not on the page";
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
  };
  const isOnTop = () => control.contains(document.elementFromPoint(...middle()));
  if (!isOnTop()) control.scrollIntoView({ block: "center" });

  const before = middle();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const [x, y] = middle();
  const isCarried = document.getAnimations().some(({ effect }) => effect.target.contains(control));
  if (isCarried || x !== before[0] || y !== before[1]) return "it is moving";
  if (!isOnTop()) return "it is hidden, covered or takes no taps";

  // This event goes to the window alone, where only the guard against double taps listens.
  const question = new MouseEvent("mousedown", { clientX: x, clientY: y, detail: 1, cancelable: true });
  if (!window.dispatchEvent(question)) return "a tap there would count as the second half of a double tap";
  return [x, y];
};
