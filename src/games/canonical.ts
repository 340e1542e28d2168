const withSortedKeys = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same text for the same data, however a file was indented, its keys ordered or its accents encoded. */
export const canonical = (value: unknown): string => JSON.stringify(value, withSortedKeys).normalize();

/** A damaged record can hold what JSON cannot, and is then reduced to text. */
export function asJson(record: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(record));
  } catch {
    return String(record);
  }
}
