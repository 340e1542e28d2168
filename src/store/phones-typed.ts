import * as v from 'valibot';
import { read, transact } from './database.ts';

const TYPED_KEY = 'phones-typed';

const TypedSchema = v.object({ name: v.fallback(v.string(), ''), relay: v.fallback(v.string(), '') });

/** What the player last typed to open or join a table, so that they need type it only once. */
export type Typed = v.InferOutput<typeof TypedSchema>;

export async function readTyped(): Promise<Typed> {
  const stored = await read(TYPED_KEY).catch(() => undefined);
  return v.parse(v.fallback(TypedSchema, { name: '', relay: '' }), stored);
}

export async function keepTyped(typed: Typed): Promise<void> {
  await transact('readwrite', (store) => store.put(typed, TYPED_KEY));
}
