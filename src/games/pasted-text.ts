/** In characters. */
export const LONGEST_TEXT = 1_000_000;

/** Line breaks, mail's quoting (`>`) and soft breaks (`=`), JSON's escapes and invisible marks. No link holds any. */
const WRAPPING = /[\s>=\\\p{Cf}]/gu;

/** Redirectors and mail programs escape links, some of them twice. */
const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Pasted text, with any link in it as it was before an app wrapped or escaped it. */
export const asWritten = (text: string): string => unescaped(text.replace(WRAPPING, ''));
