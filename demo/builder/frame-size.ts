import type { LitElement } from 'lit';
import { isHub } from '../../integrations/settings.js';
import type { Design } from './design.js';
import { withHiddenBox } from './hidden-box.js';
import { showPreview } from './preview.js';

export interface Size {
  width: number;
  height: number;
}

/** The preview has no leaderboard. This much of one shows its first rows. */
const LEADERBOARD_HEIGHT = 320;

/** Room for a hub's cards in two columns, and for any of its puzzles. */
const HUB_SIZE = { width: 760, height: 760 };

/** The size that a design has on a first visit, where nothing limits its width. */
export const frameSize = async (design: Design): Promise<Size> =>
  isHub(design.game) ? HUB_SIZE : measure(design);

const measure = (design: Design): Promise<Size> =>
  withHiddenBox(async (box) => {
    showPreview(box, design);
    await Promise.all([...box.querySelectorAll<LitElement>('*')].map((it) => it.updateComplete));
    const width = box.querySelector<HTMLElement>(design.game.tag)!.offsetWidth;
    box.style.width = `${width}px`;
    const unseen = design.settings.attributes.leaderboard ? LEADERBOARD_HEIGHT : 0;
    return { width, height: box.offsetHeight + unseen };
  });
