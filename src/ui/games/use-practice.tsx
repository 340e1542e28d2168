import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecord, Slot } from '../../games/types.ts';
import { Button } from '../kit/controls/button.tsx';
import { Dialog } from '../kit/controls/dialog.tsx';
import { RESTART } from '../kit/icons/basic.ts';
import { PLAY } from '../kit/icons/pages.ts';
import { reportCrash } from '../kit/loading/crash.ts';
import { go } from '../kit/page/navigation.ts';
import { resultWords } from '../locales/en/result.ts';
import { routeOf } from './game-route.tsx';
import { type GameInTheWay, practiceSlotOf, startPractice } from './start-practice.ts';

interface Practice {
  /** Opens a position as its deal's practice game. If that would erase an unfinished one, it asks first. */
  start(record: GameRecord): void;
  /** The dialog that asks, for the screen to show. */
  readonly question: JSX.Element | undefined;
}

export function usePractice(): Practice {
  const words = resultWords.value;
  const [asked, setAsked] = useState<{ readonly slot: Slot; readonly game: GameInTheWay }>();

  function openOrAsk(slot: Slot, starting: Promise<GameInTheWay | null>): void {
    starting.then((game) => (game ? setAsked({ slot, game }) : go(routeOf(slot))), reportCrash);
  }

  return {
    start: (record) => openOrAsk(practiceSlotOf(record), startPractice(record)),
    question: asked && (
      <Dialog title={words.practiceInHand} onClose={() => setAsked(undefined)}>
        <p>{words.practiceInHandWhy(asked.game.moveCount)}</p>
        <div class="choices">
          <Button
            primary
            icon={PLAY}
            label={words.continuePractice}
            onClick={() => go(routeOf(asked.slot))}
          />
          <Button
            icon={RESTART}
            label={words.startAfresh}
            onClick={() => openOrAsk(asked.slot, asked.game.replace())}
          />
        </div>
      </Dialog>
    ),
  };
}
