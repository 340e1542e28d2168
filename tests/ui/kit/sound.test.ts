import { beforeEach, expect, test, vi } from 'vitest';

const page = Object.assign(new EventTarget(), { hidden: false });
const userActivation = { hasBeenActive: false };
const vibrate = vi.fn();
vi.stubGlobal('document', page);
vi.stubGlobal('navigator', { userActivation, vibrate });

const contexts: FakeContext[] = [];
const start = vi.fn();
let whenAllowed = Promise.resolve();

class FakeContext {
  currentTime = 0;
  close = vi.fn();
  resume = () => whenAllowed;
  constructor() {
    contexts.push(this);
  }
}

class FakeNode {
  gain = this;
  start = start;
  stop() {}
  connect = () => this;
  setValueAtTime = () => this;
  linearRampToValueAtTime = () => this;
  exponentialRampToValueAtTime = () => this;
}

vi.stubGlobal('AudioContext', FakeContext);
vi.stubGlobal('OscillatorNode', FakeNode);
vi.stubGlobal('GainNode', FakeNode);

const { cue } = await import('../../../src/ui/kit/feedback/cue.ts');
const { play } = await import('../../../src/ui/kit/feedback/synth.ts');

const leaveAndReturn = () => page.dispatchEvent(new Event('visibilitychange'));

beforeEach(() => {
  leaveAndReturn();
  contexts.length = 0;
  vi.clearAllMocks();
});

test('nothing sounds or buzzes before the first touch', async () => {
  cue('tick');
  await vi.dynamicImportSettled();
  expect([contexts.length, vibrate.mock.calls.length]).toEqual([0, 0]);

  userActivation.hasBeenActive = true;
  cue('tick');
  await vi.waitFor(() => expect(start).toHaveBeenCalledOnce());
  expect(vibrate).toHaveBeenCalledOnce();
});

test('cues that the browser held back are not all played at once', async () => {
  let allow = () => {};
  whenAllowed = new Promise((resolve) => {
    allow = resolve;
  });
  const held = [play('win', 0), play('bank', 0), play('tick', 0)];
  allow();
  await Promise.all(held);
  expect(start).toHaveBeenCalledOnce();
});

test('after the page was hidden, sound comes from a new context', async () => {
  await play('tick', 0);
  await play('tick', 0);
  expect(contexts).toHaveLength(1);
  leaveAndReturn();
  await play('tick', 0);
  expect(contexts).toHaveLength(2);
  expect(contexts[0]!.close).toHaveBeenCalled();
});
