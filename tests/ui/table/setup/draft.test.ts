import { expect, test, vi } from 'vitest';

/** The module as a freshly loaded page has it. */
function load(storage: Pick<Storage, 'getItem' | 'setItem'>) {
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  return import('../../../../src/ui/table/setup/draft.ts');
}

function storageHolding(text: string | null) {
  return {
    getItem: () => text,
    setItem(_: string, next: string) {
      text = next;
    },
  };
}

const seats = ['Asha', 'Ben'].map((name) => ({ name, level: null }));
const draft = { rules: 'club', format: 'pool-101', seats, rejoining: true, isExpanded: true } as const;
const blank = { rules: 'classic', format: 'deals-1', isExpanded: false };

test('a draft outlives a reload', async () => {
  const storage = storageHolding(null);
  (await load(storage)).keepDraft(draft);
  expect((await load(storage)).currentDraft()).toEqual(draft);
});

test.each(['{', JSON.stringify({ ...draft, seats: [] })])(
  'the damaged draft %s is a blank form',
  async (text) => {
    expect((await load(storageHolding(text))).currentDraft()).toMatchObject(blank);
  },
);

test('where storage is blocked, a draft still outlives its screen', async () => {
  const refuse = () => {
    throw new Error('Blocked');
  };
  const { keepDraft, currentDraft } = await load({ getItem: refuse, setItem: refuse });
  keepDraft(draft);
  expect(currentDraft()).toEqual(draft);
});
