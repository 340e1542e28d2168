import type { JSX } from 'preact';
import { helpWords } from '../../locales/en/help.ts';
import { Shortcuts, Topic } from './parts.tsx';

const KEYS = {
  move: ['← ↑ ↓ →'],
  trace: ['Enter'],
  bank: ['B'],
  slide: ['Shift', '← ↑ ↓ →'],
  rub: ['⌫', 'Esc'],
  undo: ['U', 'I'],
  read: ['R', 'C'],
};

/** The keys that play any board. */
export function BoardKeys(): JSX.Element {
  const words = helpWords.value;
  return (
    <Topic title={words.keyboard}>
      <Shortcuts keys={KEYS} names={words.keys} />
    </Topic>
  );
}
