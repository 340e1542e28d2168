import * as v from 'valibot';

/** What the schema makes of the input, or `undefined` if that does not fit. */
export function parsed<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Value | undefined {
  const { success, output } = v.safeParse(schema, input, { abortEarly: true });
  return success ? output : undefined;
}
