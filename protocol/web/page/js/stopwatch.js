// Times the present turn.
// @ts-nocheck

let banked = 0;
let since = null;

/** Returns the milliseconds that the turn has taken. */
export const spent = () => Math.round(banked + (since === null ? 0 : performance.now() - since));

export function restart(from = 0) {
  banked = from;
  if (since !== null) since = performance.now();
}

export function run(running) {
  banked = spent();
  since = running ? performance.now() : null;
}
