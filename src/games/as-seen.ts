/** Equal for names that a reader could not tell apart, and empty for one that shows nothing. */
export const asSeen = (name: string): string =>
  name.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '').toLowerCase();
