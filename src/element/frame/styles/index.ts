import { kitStyles } from '../../base/kit.styles.js';
import { pictureStyles } from '../../view/picture.js';
import { footStyles } from './foot.js';
import { headerStyles } from './header.js';
import { helpStyles } from './help.js';
import { layoutStyles } from './layout.js';
import { overlayStyles } from './overlays.js';
import { sidewaysStyles } from './sideways.js';

export const frameStyles = [
  kitStyles,
  layoutStyles,
  headerStyles,
  overlayStyles,
  footStyles,
  pictureStyles,
  helpStyles,
  sidewaysStyles,
];
