import { signal } from '@preact/signals';
import { joinSenders, type OwnSender, OwnSenderSchema } from '../../games/league/records.ts';
import { cleanNickname, freshSenderId } from '../../games/link/sender.ts';
import { parsed } from '../../games/parsed.ts';
import { read, transact } from '../database.ts';
import { SENDER_KEY, storedSender } from './records.ts';

/** Stored only once it has been used, so that a device which has shared nothing takes its id from a backup. */
let inThisTab: OwnSender = { id: freshSenderId(), nickname: '', otherIds: [] };

/** Rises with every change of nickname, so that a screen can read the sender again. */
export const nicknameChanges = signal(0);

export async function readOwnSender(): Promise<OwnSender> {
  const record = await read(SENDER_KEY).catch(() => undefined);
  inThisTab = parsed(OwnSenderSchema, record) ?? inThisTab;
  return inThisTab;
}

/** If storage fails the link still works, and the next tab signs with another id. */
async function storeSender(change: Partial<OwnSender>): Promise<void> {
  inThisTab = { ...inThisTab, ...change };
  await transact('readwrite', async (store) => {
    const stored = await storedSender(store);
    store.put(stored ? { ...joinSenders(stored, inThisTab), ...change } : inThisTab, SENDER_KEY);
  }).catch(() => undefined);
}

/** To be called when a link goes out. */
export const keepOwnSender = (): Promise<void> => storeSender({});

export async function changeNickname(typed: string): Promise<void> {
  await storeSender({ nickname: cleanNickname(typed) });
  nicknameChanges.value++;
}
