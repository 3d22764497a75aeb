/** The red, green and blue of a CSS colour on a white page, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  for (const layer of ['white', colour]) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

/** What a colour picker can show of a CSS colour: six hex digits. */
export const asHex = (colour: string): string =>
  `#${channelsOf(colour)
    .map((channel) => channel.toString(16).padStart(2, '0'))
    .join('')}`;

function luminanceOf(channels: number[]): number {
  const [red, green, blue] = channels
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of WCAG, from 1 to 21. */
export function contrastOf(one: number[], other: number[]): number {
  const both = [one, other].map((channels) => luminanceOf(channels) + 0.05);
  return Math.max(...both) / Math.min(...both);
}
