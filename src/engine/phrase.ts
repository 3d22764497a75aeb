export type PhraseValues = Readonly<Record<string, string | number>>;

/** A sentence in no language yet: the key of its template, and what goes into the gaps. */
export type Phrase = readonly [key: string, values?: PhraseValues];

/** Fills each `{name}` of a template, with its value as `write` spells it. */
export const fill = (
  template: string,
  values: PhraseValues = {},
  write: (value: string | number) => string = String,
): string => template.replace(/{(\w+)}/g, (gap, name: string) => write(values[name] ?? gap));
