/** A frame this late means that the page stalled, and the player saw none of it. */
const STALL = 500;

/** Counts whole milliseconds frame by frame. Between frames, time stays at the one on screen. */
export class FrameClock {
  readonly #pass: (ms: number) => void;
  readonly #stall?: () => void;
  #frame = 0;

  /** The time of a stall is never passed on. */
  constructor(pass: (ms: number) => void, stall?: () => void) {
    this.#pass = pass;
    this.#stall = stall;
  }

  get running(): boolean {
    return !!this.#frame;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    if (running) {
      this.#awaitFrame(performance.now());
    } else {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    }
  }

  #awaitFrame(counted: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const ms = Math.max(0, Math.floor(now - counted));
      this.#awaitFrame(counted + ms);
      if (ms > STALL) this.#stall?.();
      else this.#pass(ms);
    });
  }
}
