import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { z } from 'zod';
import { describeFaults, readSettings } from './settings.js';

const LENIENT = { allowTrailingComma: true };

/** Turns the parser's `CommaExpected` into "comma expected". */
const inWords = (code: ParseErrorCode): string =>
  printParseErrorCode(code)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();

/** Throws at the first fault of syntax, and at a key that would silently replace an earlier one. */
function checkSyntax(text: string): void {
  const objects: Set<string>[] = [];
  function refuse(line: number, cause: string): never {
    throw new Error(`line ${line + 1}: ${cause}`);
  }
  visit(
    text,
    {
      onObjectBegin: () => void objects.push(new Set()),
      onObjectEnd: () => objects.pop(),
      onObjectProperty(key, _offset, _length, line) {
        if (objects.at(-1)!.has(key)) refuse(line, `"${key}" is there twice.`);
        objects.at(-1)!.add(key);
      },
      onError(code, offset, length, line) {
        const found = text.slice(offset, offset + Math.min(length, 40));
        if (/[“”„‘’«»]/.test(found))
          refuse(line, 'JSON takes straight quotes ("), not curly ones.');
        refuse(line, `this is not JSON: ${inWords(code)}, at ${found.trim() || 'the end'}`);
      },
    },
    LENIENT,
  );
}

function readText(path: string): string {
  // The decoder drops the byte order mark that some editors write.
  const text = new TextDecoder().decode(readFileSync(path));
  const line = text.split('\n').findIndex((one) => one.includes('\ufffd')) + 1;
  if (line) throw new Error(`line ${line}: this is not UTF-8. Save the file as UTF-8.`);
  return text;
}

const withGames = z.looseObject({ games: z.array(z.string()).default([]) });

/** Reads JSON that may have comments and trailing commas. */
export function readBoardsFile(path: string) {
  try {
    const text = readText(path);
    checkSyntax(text);
    const { games, ...settings } = withGames.parse(parse(text, [], LENIENT));
    return { ...readSettings(settings), games: games.map((file) => resolve(dirname(path), file)) };
  } catch (cause) {
    const fault = cause instanceof z.ZodError ? describeFaults(cause) : (cause as Error).message;
    throw new Error(`${path} can't be used:\n${fault}`, { cause });
  }
}
