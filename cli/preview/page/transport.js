// Play, pause and the scrubber.
import { find } from "./dom.js";
/** @import { Clock } from "./web/clock.js" */

/** A surface with no loop gets a scrubber this many seconds long, which doubles as time passes. */
const FIRST_SPAN = 10;

/**
 * @param {Clock} clock
 * @param {() => number} loopOf The surface's loop in seconds, or 0.
 */
export function connectTransport(clock, loopOf) {
  const play = find("play", HTMLButtonElement);
  const scrubber = find("scrubber", HTMLInputElement);
  const readout = find("time", HTMLElement);
  let span = FIRST_SPAN;

  play.onclick = () => (clock.playing ? clock.pause() : clock.play());
  addEventListener("keydown", (event) => {
    if (event.key !== " " || (event.target !== document.body && event.target !== scrubber)) return;
    event.preventDefault();
    play.click();
  });
  scrubber.oninput = () => {
    clock.pause();
    // The end of a loop is its start, where the thumb would jump to.
    clock.seek(Math.min(scrubber.valueAsNumber, Number(scrubber.max) * 0.9999));
  };

  (function show() {
    requestAnimationFrame(show);
    const loop = loopOf();
    const time = clock.timeIn(loop);
    while (time > span) span *= 2;
    const text = `${time.toFixed(2)}${loop ? ` / ${loop.toFixed(2)}` : ""} s`;
    play.ariaLabel = clock.playing ? "Pause" : "Play";
    if (text === readout.textContent) return;
    readout.textContent = text;
    scrubber.max = String(loop || span);
    scrubber.value = String(time);
  })();
}
