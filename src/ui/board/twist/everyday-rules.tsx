import './everyday-rules.css';
import type { JSX } from 'preact';
import { InlineCard } from '../../kit/cards/cards.tsx';
import type { Face } from '../../kit/cards/faces.ts';
import { twistWords } from '../../locales/en/twist.ts';

interface EverydayRule {
  /** The name of its message. */
  readonly name: 'highestGold' | 'twoStandIns';
  readonly counted: readonly Face[];
  readonly struckOut: Face;
}

const RULES: readonly EverydayRule[] = [
  { name: 'highestGold', counted: ['x3'], struckOut: 'x2' },
  { name: 'twoStandIns', counted: ['**', '**'], struckOut: '**' },
];

function Picture({ counted, struckOut }: EverydayRule): JSX.Element {
  return (
    <span class="card-row" dir="ltr" aria-hidden="true">
      {counted.map((face, place) => (
        <InlineCard key={place} face={face} />
      ))}
      <span class="struck-out">
        <InlineCard face={struckOut} />
      </span>
    </span>
  );
}

/** The two rules that hold in every twist. */
export function EverydayRules(): JSX.Element {
  const words = twistWords.value;
  return (
    <ul class="everyday-rules" aria-label={words.everyDay}>
      {RULES.map((rule) => (
        <li key={rule.name}>
          <Picture {...rule} />
          {words[rule.name]}
        </li>
      ))}
    </ul>
  );
}
