import { refuse, textOf, type OptionSpec } from '../../engine/options.js';

/** One for each tile up to the highest that a game can be set to reach. */
const MOST_IMAGES = 30;

/** White space, with any comma before it, or a comma right after a file's name. Addresses may hold others. */
const SEPARATOR = /[,;]?\s+|(?<=\.(?:a?png|jpe?g|gif|webp|avif|svg))[,;]/i;

export const addressesIn = (text: string): string[] => text.split(SEPARATOR).filter(Boolean);

/** Addresses of pictures for 2, 4, 8 and so on. */
export const imagesSetting: OptionSpec<readonly string[]> = {
  default: [],
  read(value) {
    const addresses = Array.isArray(value)
      ? value.map((address) => textOf(address).trim())
      : addressesIn(textOf(value));
    return addresses.length > MOST_IMAGES
      ? refuse(`it takes at most ${MOST_IMAGES} addresses, split by spaces`)
      : addresses;
  },
};

/** The styles by which a tile shows the picture of its rank, once `loadPictures` has it. */
export const pictureStyleOf = (rank: number): string =>
  `background-image:var(--ta-picture-${rank});-webkit-text-fill-color:var(--ta-text-${rank},currentcolor)`;

/** Gives each picture that loads to the tiles in `layer`. Until then, or if it fails, the number stays. */
export function loadPictures(layer: HTMLElement, addresses: readonly string[]): AbortController {
  const loading = new AbortController();
  layer.style.cssText = '';
  addresses.forEach((address, index) => {
    if (!address) return;
    const image = new Image();
    const show = (): void => {
      layer.style.setProperty(`--ta-picture-${index + 1}`, `url("${CSS.escape(image.src)}")`);
      layer.style.setProperty(`--ta-text-${index + 1}`, 'transparent');
    };
    image.addEventListener('load', show, { signal: loading.signal });
    image.src = address;
  });
  return loading;
}
