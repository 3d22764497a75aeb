import catalogue from 'build:catalogue';
import type { ReactNode } from 'react';
import { arrange } from '../../arrange.js';
import type { Game } from '../../catalogue.js';
import type { Settings } from '../../settings.js';
import { forPreview, loadScript, showPieces } from '../../show-game.js';

const { createElement: h, Fragment, useEffect, useRef } = wp.element;

interface PreviewProps {
  game: Game;
  settings: Settings & { problems: string[] };
  isSelected: boolean;
}

/** The game itself. The first click selects the block, and from then on it can be played. */
export function Preview({ game, settings, isSelected }: PreviewProps): ReactNode {
  const box = useRef<HTMLElement>(null);
  const { attributes } = settings;
  useEffect(() => {
    const styles = { ...settings.styles, 'margin-inline': 'auto' };
    const shown = forPreview({ attributes, styles });
    const { pieces, files } = arrange(catalogue, game, shown, tileArcadeSite.language);
    // The editor may put its blocks in an iframe, which has custom elements of its own.
    const { ownerDocument } = box.current!;
    for (const file of files) loadScript(ownerDocument, tileArcadeSite.addresses[file]);
    showPieces(box.current!, pieces);
  });
  return h(
    Fragment,
    null,
    settings.problems.map((problem) => h('p', { key: problem, role: 'alert' }, problem)),
    h('div', {
      ref: box,
      lang: tileArcadeSite.language,
      style: { pointerEvents: isSelected ? 'auto' : 'none' },
    }),
    attributes.leaderboard &&
      h(
        'p',
        { style: { textAlign: 'center', fontSize: 13 } },
        wp.i18n.__('The leaderboard shows on the published page.', 'tile-arcade'),
      ),
  );
}
