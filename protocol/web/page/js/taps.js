// Keeps a tap from landing on what it was not aimed at: a dialog that has just opened or closed beneath
// the finger, or a button that has taken the place of the one pressed.

const interval = 500; // the most milliseconds between the halves of a double tap
/** @type {Record<string, number>} How many pixels apart they may be. */
const reach = { touch: 24, pen: 12, mouse: 4 };

const openDialogs = () => [...document.querySelectorAll('dialog[open]')].map(({ id }) => id).join();

/** @type {{press: PointerEvent, dialogs: string, button: Element | null} | undefined} The last press that counted, and what it met. */
let last;
let ignoring = false;
let touched = -Infinity; // when a pointer last went down or up

/** @param {PointerEvent} event */
function isStray({ timeStamp, clientX, clientY, pointerType }) {
  if (!last) return false;
  const { press, dialogs, button } = last;
  const repeats = timeStamp - press.timeStamp < interval && Math.hypot(clientX - press.clientX, clientY - press.clientY) <= reach[pointerType];
  return repeats && (dialogs !== openDialogs() || Boolean(button?.isConnected && !button.checkVisibility()));
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener('pointerdown', (event) => {
  touched = event.timeStamp;
  ignoring = isStray(event);
  if (ignoring) swallow(event);
  else last = { press: event, dialogs: openDialogs(), button: event.target instanceof Element ? event.target.closest('button') : null };
}, { capture: true });

addEventListener('pointerup', ({ timeStamp }) => (touched = timeStamp), { capture: true });

for (const type of /** @type {const} */ (['mousedown', 'click', 'dblclick'])) {
  addEventListener(type, (event) => {
    const byPointer = event.detail > 0 && event.timeStamp - touched < interval; // and not by a key, a script or a screen reader
    if (byPointer && (ignoring || last?.dialogs !== openDialogs())) swallow(event);
  }, { capture: true });
}
