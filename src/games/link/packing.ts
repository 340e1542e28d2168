// A list of choices, each one of so many options, is one large number in a mixed base. Written out, it wastes no
// character, and no part of it can be read by eye. Links hold these numbers, so no list of options can ever change.

/** No punctuation, which a chat app might take for the end of the link or for emphasis. */
export const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);

/** The number that is left when every choice has been taken. Above 0, so that a last choice of 0 still shows. */
const END = 1n;

/** Which option, from 0, out of how many. */
export type Choice = readonly [option: number, outOf: number];

export const choiceOf = <Option>(option: Option, options: readonly Option[]): Choice => [
  options.indexOf(option),
  options.length,
];

export function inBase62(number: bigint): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= BASE) text = ALPHABET.charAt(Number(rest % BASE)) + text;
  return text;
}

export function pack(choices: readonly Choice[]): string {
  let number = END;
  for (const [option, outOf] of choices.toReversed()) {
    if (option < 0 || option >= outOf) throw new RangeError('A link cannot hold this.');
    number = number * BigInt(outOf) + BigInt(option);
  }
  return inBase62(number);
}

/** Gives back the choices in the order packed. Past their end every choice is 0. */
export interface Unpacker {
  take(outOf: number): number;
  pick<Option>(options: readonly Option[]): Option;
  /** Takes items until no choice is left. */
  rest<Item>(takeItem: (last: Item | undefined) => Item): Item[];
}

/** What `read` makes of the text, or `null` unless it took exactly the choices that are there. */
export function unpack<Value>(text: string, read: (from: Unpacker) => Value): Value | null {
  let number = 0n;
  for (const character of text) {
    if (!ALPHABET.includes(character)) return null;
    number = number * BASE + BigInt(ALPHABET.indexOf(character));
  }

  function take(outOf: number): number {
    const option = Number(number % BigInt(outOf));
    number /= BigInt(outOf);
    return option;
  }

  function rest<Item>(takeItem: (last: Item | undefined) => Item): Item[] {
    const items: Item[] = [];
    while (number > END) items.push(takeItem(items.at(-1)));
    return items;
  }

  const pick = <Option>(options: readonly Option[]): Option => options[take(options.length)] as Option;
  const value = read({ take, pick, rest });
  return number === END ? value : null;
}

const END_OF_LIST = null;

/** Options one after another, and then a choice that says that there are no more. */
export const listChoices = <Option>(items: readonly Option[], options: readonly Option[]): Choice[] =>
  [...items, END_OF_LIST].map((item) => choiceOf(item, [END_OF_LIST, ...options]));

export function takeList<Option>(from: Unpacker, options: readonly Option[]): Option[] {
  const items: Option[] = [];
  const takeItem = () => from.pick([END_OF_LIST, ...options]);
  for (let item = takeItem(); item !== END_OF_LIST; item = takeItem()) items.push(item);
  return items;
}

const ONE_MORE = 'one more';

/** A number that is usually small, at one bit for each unit. */
export const countChoices = (count: number): Choice[] => listChoices(Array(count).fill(ONE_MORE), [ONE_MORE]);

/** It stops at one more than `most`, since each unit costs a division of the whole number. */
export function takeCount(from: Unpacker, most = Infinity): number {
  let count = 0;
  while (count <= most && from.pick([END_OF_LIST, ONE_MORE]) === ONE_MORE) count++;
  return count;
}
