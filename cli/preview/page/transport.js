// Play, pause and the scrubber.
import { find, stepByKeys } from "./dom.js";
import { say } from "./words.js";
/** @import { Clock } from "./web/clock.js" */

/** A surface with no loop gets a scrubber this many seconds long, which doubles as time passes. */
const FIRST_SPAN = 10;

/** Whether the space bar has a use of its own there. @param {EventTarget | null} target */
const takesSpace = (target) =>
  target instanceof Element &&
  !target.matches('[type="range"], [type="number"]') &&
  target.closest("button, input, select, textarea, summary, [contenteditable], dialog");

/** @param {HTMLButtonElement} play */
function connectSpaceBar(play) {
  addEventListener("keydown", (event) => {
    if (event.key !== " " || takesSpace(event.target)) return;
    event.preventDefault();
    if (!event.repeat) play.click();
  });
  // A button that the pointer pressed would keep the focus, and take the space bar with it.
  /** @param {MouseEvent} event */
  const release = ({ detail, target }) =>
    detail > 0 && target instanceof HTMLButtonElement && target.blur();
  addEventListener("click", release, { capture: true });
}

/**
 * @param {Clock} clock
 * @param {() => number} loopOf The surface's loop in seconds, or 0.
 */
export function connectTransport(clock, loopOf) {
  const play = find("play", HTMLButtonElement);
  const scrubber = find("scrubber", HTMLInputElement);
  const seconds = find("time", HTMLInputElement);
  const unit = find("loop", HTMLElement);
  let span = FIRST_SPAN;
  let shown = "";
  /** The field is left alone from when it gets the focus until play is pressed. */
  let typing = false;

  play.onclick = () => {
    typing = false;
    if (clock.playing) clock.pause();
    else clock.play();
  };
  connectSpaceBar(play);
  scrubber.oninput = () => {
    clock.pause();
    // The end of a loop is its start, where the thumb would jump to.
    clock.seek(Math.min(scrubber.valueAsNumber, Number(scrubber.max) * 0.9999));
  };
  stepByKeys(seconds, 0.1);
  seconds.onfocus = () => (typing = true);
  seconds.onblur = () => ([typing, shown] = [false, ""]);
  seconds.oninput = () => {
    typing = true;
    if (!(seconds.valueAsNumber >= 0)) return;
    clock.pause();
    clock.seek(seconds.valueAsNumber);
    span = FIRST_SPAN;
  };

  (function show() {
    requestAnimationFrame(show);
    const loop = loopOf();
    const time = clock.timeIn(loop);
    while (time > span) span *= 2;
    const moment = `${time} ${loop} ${clock.playing}`;
    if (moment === shown) return;
    shown = moment;
    play.ariaLabel = clock.playing ? say("Pause") : say("Play");
    play.classList.toggle("playing", clock.playing);
    if (!typing) seconds.value = time.toFixed(2);
    unit.textContent = loop ? `/ ${loop.toFixed(2)} s` : "s";
    scrubber.max = String(loop || span);
    scrubber.value = String(time);
  })();
}
