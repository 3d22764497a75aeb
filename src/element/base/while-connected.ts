import type { ReactiveElement } from 'lit';

/** Runs `start` each time the host enters a page, with a signal that aborts when it leaves. */
export function whileConnected(host: ReactiveElement, start: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected() {
      connection = new AbortController();
      start(connection.signal);
    },
    hostDisconnected: () => connection?.abort(),
  });
}
