/**
 * Runs several files at once, each in a browser of its own. Tabs of one browser would not do,
 * because only the front tab has focus and animation frames. A browser starts when it is first used.
 */
export class LauncherPool {
  #launchers;
  #idle;
  #bySession = new Map();

  constructor(launchers) {
    this.#launchers = launchers;
    this.#idle = [...launchers];
    this.name = launchers[0].name;
    this.type = launchers[0].type;
    this.concurrency = launchers.length;
  }

  initialize(config, files) {
    return Promise.all(this.#launchers.map((launcher) => launcher.initialize?.(config, files)));
  }

  async startSession(id, url) {
    const launcher = this.#idle.pop();
    this.#bySession.set(id, launcher);
    await launcher.startSession(id, url);
  }

  async stopSession(id) {
    const launcher = this.#bySession.get(id);
    this.#bySession.delete(id);
    try {
      return launcher.isActive(id) ? await launcher.stopSession(id) : {};
    } finally {
      this.#idle.push(launcher);
    }
  }

  startDebugSession(id, url) {
    return this.#launchers[0].startDebugSession(id, url);
  }

  isActive(id) {
    return this.#bySession.has(id);
  }

  getBrowserUrl(id) {
    return this.#bySession.get(id).getBrowserUrl(id);
  }

  getPage(id) {
    // Debug sessions are the first launcher's.
    return (this.#bySession.get(id) ?? this.#launchers[0]).getPage(id);
  }

  stop() {
    return Promise.all(this.#launchers.map((launcher) => launcher.stop()));
  }
}
