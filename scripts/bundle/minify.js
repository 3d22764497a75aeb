import { readFileSync } from 'node:fs';
import terser from '@rollup/plugin-terser';

/** Has Chromium compile the whole script as it arrives, and no function during a first move. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const NOTICE =
  '/*! tile-arcade, MIT. Lit (c) Google LLC, BSD-3-Clause. pure-rand (c) Nicolas Dubien, MIT. */';

/** The libraries' private names, and those that only Lit's subclasses and controllers use. */
const LIBRARY_INTERNALS =
  `_[_$]?[a-zA-Z]+[$]? s[01][01] finalize finalizeStyles styles elementStyles
  shadowRootOptions createRenderRoot renderOptions renderBefore enableUpdating scheduleUpdate
  shouldUpdate willUpdate update firstUpdated updated getUpdateComplete host(Connected|Disconnected)
  hostUpdated? isUpdatePending hasUpdated performUpdate addController strings ctor parts element startNode endNode`.match(
    /\S+/g,
  );

/** Any other name that a library mentions may be one of the DOM's, and so must stay. */
const libraryNames = new Set(
  [
    'lit-html/lit-html.js',
    '@lit/reactive-element/reactive-element.js',
    '@lit/context/lib/controllers/context-provider.js',
    '@lit/context/lib/value-notifier.js',
  ].flatMap((path) => readFileSync(`node_modules/${path}`, 'utf8').match(/(?<=\.)\w+|\w+(?=:)/g)),
);

export function minify(internalNames) {
  const shortened = [
    ...LIBRARY_INTERNALS,
    ...internalNames.filter((name) => !libraryNames.has(name)),
  ];
  return terser({
    ecma: 2022,
    compress: { passes: 3, unsafe: true, unsafe_arrows: true, inline: 1, keep_fargs: false },
    mangle: {
      properties: {
        builtins: true,
        regex: new RegExp(`^(${shortened.join('|')})$`),
      },
    },
    format: { comments: false, preamble: `${COMPILE_HINT}\n${NOTICE}`, wrap_func_args: false },
  });
}
