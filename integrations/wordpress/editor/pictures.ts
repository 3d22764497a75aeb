import type { ReactNode } from 'react';
import { picturesIn, withSpacesEncoded } from '../../form.js';

const { MediaUpload, MediaUploadCheck } = wp.blockEditor;
const { BaseControl, Button, TextareaControl } = wp.components;
const { createElement: h, Fragment } = wp.element;

interface Attachment {
  url: string;
  sizes?: { medium?: { url: string } };
}

/** A tile is small, and a photograph at full size would cost every reader megabytes. */
const addressOf = ({ url, sizes }: Attachment): string =>
  (sizes?.medium?.url ?? url).replaceAll(' ', '%20');

const GRID = { display: 'grid', gridTemplateColumns: 'repeat(4, 1fr)', gap: 6, marginBottom: 8 };
const PICTURE = { display: 'block', width: '100%', aspectRatio: '1', objectFit: 'cover' } as const;

interface PicturesProps {
  label: string;
  help: string;
  value: string;
  onChange(value: string): void;
}

/** The addresses as text, which can be reordered, and a button that adds to them. */
export function PicturesField(props: PicturesProps): ReactNode {
  const pictures = picturesIn(props.value);
  const add = (chosen: Attachment[]): void =>
    props.onChange(
      [...pictures.map(({ address }) => address), ...chosen.map(addressOf)].join('\n'),
    );
  const thumbnails = pictures.map(({ address, tile }) =>
    h(
      'div',
      { key: tile, style: { textAlign: 'center' } },
      h('img', { src: address, alt: '', style: PICTURE }),
      tile,
    ),
  );
  const renderButton = ({ open }: { open(): void }): ReactNode =>
    h(
      Button,
      { variant: 'secondary', onClick: open },
      wp.i18n.__('Add from the media library', 'tile-arcade'),
    );
  const picker = { allowedTypes: ['image'], multiple: 'add', onSelect: add, render: renderButton };
  return h(
    Fragment,
    null,
    h(TextareaControl, {
      ...props,
      rows: 2,
      onChange: (text: string) => props.onChange(withSpacesEncoded(text)),
    }),
    h(
      BaseControl,
      null,
      h('div', { style: GRID }, thumbnails),
      // A new picker for each list, or it would open with the last choice still selected.
      h(MediaUploadCheck, null, h(MediaUpload, { ...picker, key: pictures.length })),
    ),
  );
}
