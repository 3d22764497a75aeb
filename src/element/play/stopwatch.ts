/** Counts whole milliseconds when it is asked to, and so needs a timer only to wake someone. */
export class Stopwatch {
  readonly #pass: (ms: number) => void;
  readonly #untilWake: () => number;
  /** The moment up to which time has been counted; absent while it is stopped. */
  #counted?: number;
  #alarm?: ReturnType<typeof setTimeout>;
  /** The moment that the alarm is set for. Most moves leave it as it is. */
  #alarmAt = Infinity;

  /** `untilWake` gives the ms after which time must pass unasked, or `Infinity`. */
  constructor(pass: (ms: number) => void, untilWake: () => number) {
    this.#pass = pass;
    this.#untilWake = untilWake;
  }

  get running(): boolean {
    return this.#counted !== undefined;
  }

  set running(running: boolean) {
    this.#counted = running ? (this.#counted ?? performance.now()) : undefined;
    this.#setAlarm();
  }

  catchUp(): void {
    if (this.#counted === undefined) return;
    const ms = Math.floor(performance.now() - this.#counted);
    this.#counted += ms;
    this.#pass(ms);
  }

  #setAlarm(): void {
    const moment = this.running ? Math.ceil(this.#counted! + this.#untilWake()) : Infinity;
    if (moment === this.#alarmAt) return;
    clearTimeout(this.#alarm);
    this.#alarmAt = moment;
    if (moment < Infinity)
      this.#alarm = setTimeout(this.#ring, Math.ceil(moment - performance.now()));
  }

  readonly #ring = (): void => {
    this.#alarmAt = Infinity;
    this.catchUp();
    this.#setAlarm();
  };
}
