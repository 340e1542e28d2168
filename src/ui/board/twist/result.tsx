import './result.css';
import type { JSX } from 'preact';
import { twistOf } from '../../../engine/twist/notation.ts';
import { nameOf } from '../../games/name.ts';
import { TwistPicture } from '../../games/twist-picture.tsx';
import { NextGame } from '../../history/next-game.tsx';
import { twistWords } from '../../locales/en/twist.ts';
import { ResultChoices, ResultPage, type ResultProps, ResultSummary } from '../game/result.tsx';
import { twist as twistMode } from '../modes/twist.tsx';

/** Rummy's result, under the twist that it was played by. */
export default function TwistResult(result: ResultProps): JSX.Element {
  const { slot, controller } = result;
  const words = twistWords.value;
  const twist = twistOf(slot.id);
  return (
    <ResultPage slot={slot} name={nameOf(controller.save)}>
      <div class="twist-played">
        <TwistPicture twist={twist} />
        <div>
          <h2>{words.names[twist]}</h2>
          <p class="muted">{words.rules[twist]}</p>
        </div>
      </div>
      <ResultSummary {...result} />
      <NextGame after={slot.game} />
      <twistMode.Breakdown {...controller.turn.value} />
      <ResultChoices {...result} />
    </ResultPage>
  );
}
