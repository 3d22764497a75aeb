import { completeOptions, specsOf, unknownOption } from './game-options.js';
import { quote, sameValue } from './options.js';
import type { Recording } from './playback.js';
import { hash } from './random.js';
import { rulesAt, type BaseOptions, type Rules } from './rules.js';
import type { Session } from './session.js';
import { readNumbers, writeNumbers } from './varint.js';

/**
 * A replay is `format.game.rules.options.log.time.checksum`, and format 1 lacks the checksum.
 * docs/formats.md describes each field.
 */
const FORMAT = 2;
const FIELDS_BEFORE_CHECKSUM = 6;

export type RefusalCode =
  'malformed' | 'too-long' | 'newer-version' | 'illegal-action' | 'mismatch';

export class ReplayError extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, reason: string) {
    super(reason);
    this.code = code;
  }
}

export const malformed = (problem: string): ReplayError =>
  new ReplayError('malformed', `This is not a replay: ${problem}.`);

const fromNewerRelease = (): ReplayError =>
  new ReplayError('newer-version', 'A newer release made this replay.');

// UTF-8 goes by way of URI escapes, as the simulated DOM of a host's tests may have no TextEncoder.
const toUtf8 = (text: string): string =>
  encodeURIComponent(text).replace(/%(..)/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );

const fromUtf8 = (bytes: string): string =>
  decodeURIComponent(
    bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`),
  );

const toBase64Url = (text: string): string =>
  btoa(toUtf8(text)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const fromBase64Url = (text: string): string =>
  fromUtf8(atob(text.replaceAll('-', '+').replaceAll('_', '/')));

/** A tag may hold dots and letters of any script. Those become `~` and four hex digits. */
const escapeTag = (tag: string): string =>
  tag.replace(/[^\w-]/g, (unit) => `~${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const unescapeTag = (text: string): string =>
  text.replace(/~([\da-f]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** Thirty bits in six characters. It catches damage, and is no signature. */
export const checksumOf = (text: string): string =>
  (hash(text, 0) >>> 2).toString(32).padStart(6, '0');

type Setup = Pick<Session, 'rules' | 'options'>;

/** The options that are not at their defaults. */
export const changedOptions = ({ rules, options }: Setup): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(specsOf(rules)).flatMap(([name, spec]) => {
      const value = options[name as keyof BaseOptions];
      return sameValue(value, spec.default) ? [] : [[name, value]];
    }),
  );

const writeOptions = (setup: Setup): string => toBase64Url(JSON.stringify(changedOptions(setup)));

export function writeReplay(session: Session): string {
  const { rules, log, time } = session;
  const game = escapeTag(rules.game);
  const fields = [FORMAT, game, rules.version, writeOptions(session), writeNumbers(log), time];
  const text = fields.join('.');
  return `${text}.${checksumOf(text)}`;
}

/**
 * A replay without what pasting adds. Mail and chat programs wrap long lines, and take the
 * punctuation round a link for part of it.
 */
export const cleanReplay = (text: string): string =>
  text.replace(/[\s\p{Cf}]+/gu, '').replace(/^[\p{P}<]{1,4}|[\p{P}>]{1,4}$/gu, '');

function readVersion(text: string | undefined, newest: number): number {
  if (!text || !/^[1-9]\d{0,8}$/.test(text)) throw malformed('it has no version');
  if (+text > newest) throw fromNewerRelease();
  return +text;
}

/** The game that a replay says it is of, or nothing. Throws `ReplayError` for an unknown format. */
export function gameOf(replay: string): string {
  const [format, game = ''] = cleanReplay(replay).split('.', 2);
  if (game) readVersion(format, FORMAT);
  return unescapeTag(game);
}

/** The fields of a replay that has arrived whole. */
function fieldsOf(replay: string): string[] {
  const fields = replay.split('.', FIELDS_BEFORE_CHECKSUM);
  const text = fields.join('.');
  const whole = readVersion(fields[0], FORMAT) === 1 ? text : `${text}.${checksumOf(text)}`;
  if (fields.length < FIELDS_BEFORE_CHECKSUM || replay !== whole) {
    throw malformed('it is cut short or damaged');
  }
  return fields;
}

function readReplayOptions<Options extends BaseOptions>(
  rules: Rules<Options>,
  encoded: string,
): Options {
  try {
    const given = JSON.parse(fromBase64Url(encoded)) as Options;
    if (typeof given.seed === 'string' && unknownOption(rules, given)) throw fromNewerRelease();
    const options = completeOptions(rules, given);
    // Only the one spelling of a game passes, so a host can tell copies apart by their text.
    if (options.seed !== null && encoded === writeOptions({ rules, options })) return options;
  } catch (error) {
    if (error instanceof ReplayError) throw error;
  }
  throw malformed('its options are damaged');
}

/** A clean replay's recording, and the version of the rules that made it. Throws `ReplayError`. */
export function readReplay<Options extends BaseOptions>(
  latest: Rules<Options>,
  replay: string,
): { rules: Rules<Options>; recording: Recording<Options> } {
  const [, game, version, options, encodedLog, time] = fieldsOf(replay);
  if (game !== escapeTag(latest.game)) throw malformed('it names no game');
  const rules = rulesAt(latest, readVersion(version, latest.version));
  if (!rules) throw malformed(`version ${quote(version)} of its rules is no longer kept`);
  const log = /^(0|[1-9]\d{0,10})$/.test(time) && readNumbers(encodedLog);
  if (!log) throw malformed('it is cut short or damaged');
  return { rules, recording: { options: readReplayOptions(rules, options), log, time: +time } };
}
