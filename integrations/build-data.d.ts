// What `bundleScript` gives to the scripts of the site and of the integrations.

declare module 'build:catalogue' {
  const catalogue: import('./catalogue.js').Catalogue;
  export default catalogue;
}

declare module 'build:homepage' {
  /** The folder in which the site is published, if package.json names one. */
  const homepage: string | null;
  export default homepage;
}

declare module 'build:sizes' {
  /** In bytes, by file name. */
  const sizes: Record<string, number>;
  export default sizes;
}

declare module '*/embed.css' {
  const text: string;
  export default text;
}
