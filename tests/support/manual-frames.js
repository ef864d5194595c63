// An init script that gives a test the page's frame clock. With `worker: false`, the scene then draws
// only when the test calls `tick(milliseconds)`, however loaded the machine is.
export function manualFrames() {
  const callbacks = new Map();
  let lastId = 0;
  let now = 1000;
  window.requestAnimationFrame = (callback) => (callbacks.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  window.tick = (milliseconds, times = 1) => {
    for (let frame = 0; frame < times; frame++) {
      now += milliseconds;
      const due = [...callbacks.values()];
      callbacks.clear();
      for (const callback of due) callback(now);
    }
  };
}
