const START = Date.UTC(2027, 0, 1);
const MOST_TASKS = 2_000_000;

let running = null;

// Node reports a rejection once the task that caused it has drained, and each task belongs to one client.
process.on("unhandledRejection", (error) => {
  if (!running) throw error;
  running.report(error);
});

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Virtual time, and the one queue of everything that is to happen. Packets are delivered by themselves, moving the
 * clock if they are delayed; a timer fires only when the clock gets there.
 */
export class Clock {
  now = START;
  #tasks = [];
  #until = START;
  #pumping = null;

  /** Queues `run` for the time `due`. An `owner` is told of what it throws, and runs nothing once it `isGone`. */
  schedule(task) {
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    this.#pumping ??= this.#pump();
    return task;
  }

  cancel(test) {
    this.#tasks = this.#tasks.filter((task) => !test(task));
  }

  /** Resolves once `duration` has passed and nothing is in flight. */
  async wait(duration) {
    this.#until = Math.max(this.#until, this.now + duration);
    await (this.#pumping ??= this.#pump());
  }

  #isBusy() {
    return this.#tasks[0]?.due <= Math.max(this.now, this.#until) || this.#tasks.some(({ isPacket }) => isPacket);
  }

  async #pump() {
    await nextTurn();
    try {
      for (let count = 0; this.#isBusy(); count++) {
        if (count > MOST_TASKS) throw new Error("The table never settles.");
        const { due, owner, run } = this.#tasks.shift();
        if (owner?.isGone) continue;
        if (owner?.held) {
          owner.held.push(run);
          this.now = Math.max(this.now, due);
          continue;
        }
        this.now = Math.max(this.now, due);
        running = owner;
        void (async () => run())();
        await nextTurn();
        running = null;
      }
      this.now = Math.max(this.now, this.#until);
    } finally {
      this.#pumping = null;
    }
  }
}

/** The timer functions, `Date` and `performance` of one page, in virtual time. */
export function timersFor(clock, owner) {
  let lastId = 0;
  function start(id, callback, delay, repeats) {
    const run = () => {
      if (repeats) start(id, callback, delay, repeats);
      return callback();
    };
    if (!owner.isGone) clock.schedule({ id, owner, run, due: clock.now + Math.max(delay || 0, repeats ? 1 : 0) });
    return id;
  }
  const clear = (id) => id && clock.cancel((task) => task.owner === owner && task.id === id);
  return {
    setTimeout: (callback, delay, ...given) => start(++lastId, () => callback(...given), delay, false),
    setInterval: (callback, delay, ...given) => start(++lastId, () => callback(...given), delay, true),
    clearTimeout: clear,
    clearInterval: clear,
    performance: { now: () => clock.now - START },
    Date: class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [clock.now]));
      }

      static now() {
        return clock.now;
      }
    },
  };
}
