// The builder's own pictures are on a server that readers may never reach, so they go with the snippet.
import { picturesIn } from '../../integrations/form.js';
import { designOf, type Design } from './design.js';

export const FRUIT = 'cherry strawberry grapes lemon orange apple pear peach kiwi pineapple melon'
  .split(' ')
  .map((name) => `pictures/${name}.svg`);

/** The builder's file that an address names, if it names one. */
export const fruitAt = (address: string): string | undefined =>
  FRUIT.find((file) => address === file || address === new URL(file, location.href).href);

export const picturesOf = ({ settings }: Design): string[] =>
  picturesIn(settings.attributes.images).map(({ address }) => address);

export const fruitOf = (design: Design): string[] =>
  picturesOf(design).flatMap((address) => fruitAt(address) ?? []);

/** The same design, with each picture at the address that `move` gives for it. */
export async function withPictures(
  design: Design,
  move: (address: string) => string | Promise<string>,
): Promise<Design> {
  const images = (await Promise.all(picturesOf(design).map(move))).join('\n');
  return images ? designOf(design.game, { ...Object.fromEntries(design.pairs), images }) : design;
}

export const withFruitIn = (folder: string, design: Design): Promise<Design> =>
  withPictures(design, (address) => (fruitAt(address) ? folder + fruitAt(address) : address));
