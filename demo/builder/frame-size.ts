import type { LitElement } from 'lit';
import type { Design } from './design.js';
import { withHiddenBox } from './hidden-box.js';
import { showPreview } from './preview.js';

export interface Size {
  width: number;
  height: number;
}

/** The preview has no leaderboard. This much of one shows its first rows. */
const LEADERBOARD_HEIGHT = 320;

/** The size that a design has on a first visit, where nothing limits its width. */
export const frameSize = (design: Design): Promise<Size> =>
  withHiddenBox(async (box) => {
    showPreview(box, design);
    await Promise.all([...box.querySelectorAll<LitElement>('*')].map((it) => it.updateComplete));
    const width = box.querySelector<HTMLElement>(design.game.tag)!.offsetWidth;
    box.style.width = `${width}px`;
    const unseen = design.settings.attributes.leaderboard ? LEADERBOARD_HEIGHT : 0;
    return { width, height: box.offsetHeight + unseen };
  });
