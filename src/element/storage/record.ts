/** Any field of a stored record may be missing or wrong. */
export type Stored<Fields> = Partial<Fields & { version: number }>;

/** Where a value is stored, and in what shape. */
export interface StoredRecord<Value> {
  readonly key: string;
  readonly version: number;
  /** Takes what is sound from the stored fields. There are none if nothing is stored. */
  read(fields: object): Value;
  /** The fields to store. Without any, the record is removed. */
  write(value: Value): object | undefined;
}

export function parse<Fields>(text = '{}'): Stored<Fields> {
  try {
    return Object(JSON.parse(text)) as Stored<Fields>;
  } catch {
    return {};
  }
}

/** Each kind of record has its own version. What a newer release stored is not used or touched. */
export const isNewer = (record: { version?: number }, known = 1): boolean =>
  typeof record.version === 'number' && record.version > known;

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** The value in a record's text. */
export function valueIn<Value>(record: StoredRecord<Value>, text?: string): Value {
  const fields = parse(text);
  return record.read(isNewer(fields, record.version) ? {} : fields);
}

/** The text to store for a value, or nothing if its record is to be removed. */
export function textFor<Value>(record: StoredRecord<Value>, value: Value): string | undefined {
  const fields = record.write(value);
  return fields && JSON.stringify({ version: record.version, ...fields });
}
