/** A flag, or a character with its marks and whatever a virama or a joiner binds to it. */
const LETTER = /\p{Regional_Indicator}{2}|\P{M}(?:[\u094d\u200d]\P{M}|\p{M}|\p{Emoji_Modifier})*/gu;

const hasCase = (letter: string): boolean => /^\p{Cased}/u.test(letter);

/** Each word as its letters, without the brackets or quotes that may open it. */
function wordsOf(name: string): string[][] {
  const words = name.split(/\s+/).map((word) => word.replace(/^\p{P}+/u, ''));
  return words.filter(Boolean).map((word) => word.match(LETTER) ?? []);
}

/** The first and last words' first letters. In a script without capitals two would join or not fit. */
function initialsOf(name: string): string {
  const [first = '', ...others] = wordsOf(name).map(([letter = '']) => letter);
  const last = others.at(-1) ?? '';
  return (hasCase(first) ? first + last : first).toUpperCase();
}

/** Each name's initials. Where two would be the same, a name of one word shows its second letter too. */
export function initialsAmong(names: readonly string[]): string[] {
  const all = names.map(initialsOf);
  return all.map((initials, place) => {
    const [[, second = ''] = [], ...otherWords] = wordsOf(names[place] ?? '');
    const isShared = all.indexOf(initials) !== all.lastIndexOf(initials);
    return isShared && otherWords.length === 0 && hasCase(second) ? initials + second : initials;
  });
}

const SOFT_HYPHEN = '\u00ad';

/** More letters than fit on one line of a crowded table's name plate. */
const LONG_WORD = /\p{Cased}{10,}/gu;

/** Lets each long word break near its middle, after a vowel if there is one: `Lakshmi-narayanan`. */
export function breakable(name: string): string {
  return name.replace(LONG_WORD, (word) => {
    const letters = [...word];
    const middle = Math.floor(letters.length / 2);
    const followsVowel = (place: number): boolean => /[aeiou]/i.test(letters[place - 1] ?? '');
    const cut = [middle, middle - 1, middle + 1].find(followsVowel) ?? middle;
    return letters.toSpliced(cut, 0, SOFT_HYPHEN).join('');
  });
}
