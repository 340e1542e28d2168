/** Short facts on one line, leaving out those that are empty or false. */
export const listed = (...parts: readonly unknown[]): string => parts.filter(Boolean).join(' · ');
