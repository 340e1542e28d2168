import type { JSX } from 'preact';
import { TWISTS } from '../../../engine/twist/notation.ts';
import type { TwistName } from '../../../engine/twist/types.ts';
import { EverydayRules } from '../../board/twist/everyday-rules.tsx';
import { TwistPicture } from '../../games/twist-picture.tsx';
import { weekdayName } from '../../locales/dates.ts';
import { helpWords } from '../../locales/en/help.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { BoardHelp, Scored } from './board.tsx';
import { GOLD_EXAMPLES, TWIST_SHIFTS } from './examples.ts';
import { Topic } from './parts.tsx';

export function TwistHelp(): JSX.Element {
  const words = helpWords.value;
  const { everyDay, highestGold } = twistWords.value;
  return (
    <BoardHelp
      goal={words.goal.twist}
      scoring={[words.unspentInTwist]}
      gold={<Scored text={highestGold} example={GOLD_EXAMPLES.highestOnly} />}
    >
      <Topic title={words.twists}>
        <ul class="twists">
          {TWISTS.map((twist) => (
            <TwistEntry key={twist} twist={twist} />
          ))}
        </ul>
      </Topic>
      <Topic title={everyDay}>
        <EverydayRules />
      </Topic>
    </BoardHelp>
  );
}

function TwistEntry({ twist }: { readonly twist: TwistName }): JSX.Element {
  const words = twistWords.value;
  return (
    <li>
      <TwistPicture twist={twist} />
      <div>
        <h3>{words.names[twist]}</h3>
        <p>{words.rules[twist]}</p>
        <small>
          {weekdayName(TWISTS.indexOf(twist))} · {words.budget(TWIST_SHIFTS[twist])}
        </small>
      </div>
    </li>
  );
}
