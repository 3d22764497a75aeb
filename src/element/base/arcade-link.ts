import { ContextEvent, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { ancestorsOf } from './ancestors.js';
import type { GivenValues } from '../types/settings.js';
import { whileConnected } from './while-connected.js';

/** The settings that a `<game-arcade>` shares. The key is text, so every bundle has the same. */
export const arcadeContext = createContext<GivenValues>('tile-arcade');

/** An arcade's word on storage holds even before its script has arrived. */
function storageRulesAround(host: Element): GivenValues {
  if (customElements.get('game-arcade')) return {};
  const waiting = ancestorsOf(host).filter((one) => one.localName === 'game-arcade');
  const rules: GivenValues = {};
  for (const arcade of waiting as (Element & GivenValues)[]) {
    for (const name of ['storage', 'user'])
      rules[name] ??= arcade[name] ?? arcade.getAttribute(name);
  }
  return rules;
}

/**
 * Tells `receive` the settings of the nearest arcade. `changed` is true when the page changed them,
 * and false when the host has only just met that arcade, or has none.
 */
export function linkToArcade(
  host: ReactiveElement,
  receive: (settings: GivenValues, changed: boolean) => void,
): void {
  whileConnected(host, (signal) => {
    let leave: (() => void) | undefined;
    let current: GivenValues | undefined;
    const callback = (settings: GivenValues, unsubscribe?: () => void): void => {
      const sameArcade = unsubscribe === leave;
      if (!sameArcade) leave?.();
      leave = unsubscribe;
      if (settings !== current) receive((current = settings), sameArcade);
    };
    const ask = (): boolean =>
      host.dispatchEvent(new ContextEvent(arcadeContext, host, callback, true));

    receive(storageRulesAround(host), false);
    ask();
    // An arcade whose script loads later announces itself with this event.
    host.ownerDocument.addEventListener('context-provider', () => leave || ask(), {
      signal,
      capture: true,
    });
    signal.addEventListener('abort', () => leave?.());
  });
}
