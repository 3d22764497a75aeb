import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { parse } from 'tldts';

const obscenities = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** No ordinary name holds one of these. */
const RUDE_ANYWHERE =
  /fuck|(?<!s)(nigger|cunt)|(?<!ba)bitch|faggot|pussy(?!cat)|blowjob|cocksuck|dildo|asshole|whore|vagina/i;
/** What may stand around any other rude string, in a word that is still rude. */
const RUDE_START = /^(big|bull|dumb|dip|eat|horse|jack|mother|my|suck|the|your|x+)?$/i;
const RUDE_END =
  /^(e?s|ty|ed|t?ers?|t?ing|ty?|star|(hole|head|face|bag|wipe|lord|lover|show)s?)?$/i;
/** The library lists these, and many people are called so. */
const ALSO_NAMES =
  /\b(abo|bich|fu|fuk|hooker)\b|^(dick|semen)(?= (?!head|face|hole)\p{L}{2})|(?<= \p{L} )dick$/giu;

const withoutAccents = (text: string): string =>
  text.normalize('NFKD').replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '');

/** Separates the words of "AnnLee" and "ann_lee", and joins the letters of "a.n.n". */
const spacedOut = (name: string): string =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/[^\p{L}\p{M}\p{N}@$*!]+/gu, ' ')
    .replace(/(?<=(?:^| )\S) (?=\S(?: |$))/gu, '');

/** The library also finds the rude strings inside Hancock and Yamashita, so its finds are sifted. */
export function isObscene(name: string): boolean {
  const text = spacedOut(withoutAccents(name)).replace(ALSO_NAMES, '');
  if (RUDE_ANYWHERE.test(text)) return true;
  return obscenities.getAllMatches(text).some(({ startIndex, endIndex }) => {
    const [before] = /\p{L}*$/u.exec(text.slice(0, startIndex))!;
    const [after] = /^\p{L}*/u.exec(text.slice(endIndex + 1))!;
    // Digits can stand for letters, but 455 and P155 are only numbers.
    const isNumber = /^\p{L}?\d+$/u.test(before + text.slice(startIndex, endIndex + 1) + after);
    return !isNumber && RUDE_START.test(before) && RUDE_END.test(after);
  });
}

/** "Dr.No" and "A.Li" end in real top-level domains, but they are written as names are. */
const isWrittenAsName = (word: string): boolean =>
  /\.\p{Lu}\p{Ll}+$/u.test(word) && !/\.(com|net|org|info|biz|xyz)$/i.test(word);

export function holdsAddress(name: string): boolean {
  const text = withoutAccents(name).replaceAll('。', '.');
  if (/:\/\/|\bwww\./i.test(text)) return true;
  const dotted = text.match(/[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+/gu) ?? [];
  return dotted.some((word) => {
    const { isIcann, isIp, domain } = parse(word);
    const isInitials = /^(\p{L}\.)+\p{L}{1,2}$/u.test(word) && /^\p{Lu}/u.test(word);
    return isIp || (isIcann && !!domain && !isWrittenAsName(word) && !isInitials);
  });
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/(?<=\p{L})\p{N}+|[^\p{L}\p{M}\p{N}\p{So}]+/gu, ' ')
    .trim()} `;

/** Finds whole words, whatever their case and accents. In a script with no spaces, any part counts. */
export function wordFinder(words: string[]): (name: string) => boolean {
  const wanted = words
    .map((word) => wordsOf(withoutAccents(word)))
    .filter((word) => word.trim())
    .map((word) => (UNSPACED.test(word) ? word.trim() : word));
  return (name) => {
    if (!wanted.length) return false;
    const plain = withoutAccents(name);
    const readings = [wordsOf(plain), wordsOf(spacedOut(plain))];
    return wanted.some((word) => readings.some((reading) => reading.includes(word)));
  };
}
