// Runs a frame whenever the browser is about to paint, and gives the rest of the time until the
// next one to the tuner's check.

const SLOWEST_PERIOD_MS = 1000 / 60;
const GAPS_KEPT = 32;

// For the search's last slice, which it finishes, and for sound and input.
const MARGIN_MS = 4;

// Where every frame is late, as with slow graphics, the check must still get somewhere.
const LEAST_SHARE = 0.2;

/**
 * The display's period. Dropped frames make long gaps, so it is among the shorter ones.
 * @param {number[]} gaps
 */
function periodOf(gaps) {
  const sorted = [...gaps].sort((a, b) => a - b);
  return Math.min(sorted[sorted.length >> 2], SLOWEST_PERIOD_MS);
}

/**
 * @param {(elapsedSeconds: number) => void} frame
 * @param {(seconds: number) => void} spare
 * @returns {Promise<never>} Fails when the game does.
 */
export function runLoop(frame, spare) {
  return new Promise((_, fail) => {
    /** @type {number[]} */
    const gaps = [];
    /** @type {number | undefined} */
    let last;

    // A message is handled once the frame has gone to the screen.
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => {
      try {
        const period = periodOf(gaps);
        const left = (last ?? 0) + period - MARGIN_MS - performance.now();
        spare(Math.max(left, LEAST_SHARE * period) / 1000);
        requestAnimationFrame(onFrame);
      } catch (error) {
        fail(error);
      }
    };

    const onFrame = (/** @type {number} */ now) => {
      const gap = now - (last ?? now);
      last = now;
      gaps.push(gap);
      gaps.splice(0, gaps.length - GAPS_KEPT);
      try {
        frame(gap / 1000);
        afterPaint.port2.postMessage(null);
      } catch (error) {
        fail(error);
      }
    };
    requestAnimationFrame(onFrame);
  });
}
