/** In characters: room for a whole chat. */
export const LONGEST_TEXT = 1_000_000;

/** Line breaks, mail's quoting (`>`) and soft breaks (`=`), JSON's escapes and invisible marks. No link holds any. */
const unwrapped = (text: string): string => text.replace(/[\s>=\\\p{Cf}]/gu, '');

/** Redirectors and mail programs escape links, some of them twice. */
const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Pasted text, with any link in it as the app wrote it. A line may have been broken before an escape, or in one. */
export const asWritten = (text: string): string => unwrapped(unescaped(unwrapped(text)));
