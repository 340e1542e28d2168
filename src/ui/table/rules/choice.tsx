import './choice.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { RULES } from '../../../engine/table/notation.ts';
import type { Cards, Rules } from '../../../engine/table/types.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { dailyRulesWords } from '../../locales/en/daily-rules.ts';
import { tableWords } from '../../locales/en/table.ts';

const PURE: Cards = ['4H', '5H', '6H'];

/** The sequences that a declaration needs. */
const PICTURES: Readonly<Record<Rules, readonly Cards[]>> = {
  classic: [PURE],
  club: [PURE, ['9S', 'JK', 'JS']],
};

interface RulesChoiceProps {
  /** None is marked for a player who has yet to say. */
  readonly chosen: Rules | null;
  readonly onChoose: (rules: Rules) => void;
}

/** One sequence or two, in pictures: players know how they declare, and not what the rules are called. */
export function RulesChoice({ chosen, onChoose }: RulesChoiceProps): JSX.Element {
  const words = dailyRulesWords.value;
  const questionId = useId();
  return (
    <section class="rules-choice" dir="auto" aria-labelledby={questionId}>
      <p id={questionId}>{words.question}</p>
      {RULES.map((rules) => (
        <button
          key={rules}
          type="button"
          class="button"
          aria-pressed={chosen ? rules === chosen : undefined}
          onClick={() => onChoose(rules)}
        >
          <span class="sequences" dir="ltr" aria-hidden="true">
            {PICTURES[rules].map((cards) => (
              <CardRow key={cards[0]} faces={cards} />
            ))}
          </span>
          <span>
            {words.sequences[rules]} <small>({tableWords.value.rules[rules]})</small>
          </span>
        </button>
      ))}
    </section>
  );
}
