import { html, type TemplateResult } from 'lit';
import type { Theme } from '../../element/types/settings.js';
import type { Words } from '../../element/types/words.js';
import './register.js';

const SHARED =
  'button primary label value play-button pause-button speed-button slider toolbar error';
/** The elements around a replay have parts of these names too, or could be taken to. */
const PREFIXED = 'frame header title name message score lines time';

const PARTS = [
  ...SHARED.split(' '),
  ...PREFIXED.split(' ').map((name) => `${name}:replay-${name}`),
].join();

/** A replay in another element's shadow root, whose parts a page can still reach. */
export const renderNestedReplay = (
  replay: string,
  theme: Theme,
  words: Words | null,
): TemplateResult =>
  html`<game-replay
    part="replay"
    data-nested
    exportparts=${PARTS}
    autoplay
    theme=${theme}
    .words=${words}
    .replay=${replay}
  ></game-replay>`;
