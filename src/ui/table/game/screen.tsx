import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { freshTablePlay, recordOf } from '../../../games/table-play.ts';
import type { Slot } from '../../../games/types.ts';
import { settings } from '../../../store/settings.ts';
import { GameRoute } from '../../games/game-route.tsx';
import { nameOf } from '../../games/name.ts';
import { stopOfferingTutorial } from '../../games/tutorial-offer.tsx';
import { useSavedGame } from '../../games/use-saved-game.ts';
import { celebrate } from '../../kit/feedback/celebrate.ts';
import { cue } from '../../kit/feedback/cue.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { coachWords } from '../../locales/en/coach.ts';
import Challenge from '../../sharing/challenge.tsx';
import { Onward } from '../result/onward.tsx';
import { winnerOf } from '../result/outcome.ts';
import { Result } from '../result/result.tsx';
import { isOver, type TablePosition } from '../session/position.ts';
import type { MatchProps } from '../session/props.ts';
import { PAUSE_MS, startSession } from '../session/session.ts';
import { createNarrator } from '../session/speech.ts';
import { Playing } from './playing.tsx';
import { usePrivateHand } from './privacy.ts';

export default function TableScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="table" path={path}>
      {(slot) => <Opening slot={slot} />}
    </GameRoute>
  );
}

function Opening({ slot }: { readonly slot: Slot }): JSX.Element | null {
  const session = useSavedGame(slot, freshTablePlay(slot.id), (save) => startSession(save, createNarrator()));
  return session ? <Match slot={slot} session={session} /> : null;
}

function Match({ slot, session }: MatchProps): JSX.Element {
  const position = session.position.value;
  usePrivateHand(session);
  const hasEnded = isOver(position.view);
  const showsResult = useSignal(hasEnded);
  useEffect(() => {
    if (!hasEnded) showsResult.value = false;
    if (!hasEnded || showsResult.value) return undefined;
    // The last card is seen to land before the hands are turned up.
    const timer = setTimeout(() => {
      showsResult.value = true;
      stopOfferingTutorial('table');
      cheer(position);
    }, PAUSE_MS[settings.peek().tableSpeed]);
    return () => clearTimeout(timer);
  }, [hasEnded]);

  const { play, hints, summary } = session.save.current;
  const notes = (
    <>
      <span>{nameOf(session.save)}</span>
      {summary && <Challenge slot={slot} score={summary.score} />}
      {hints > 0 && <span>{coachWords.value.adviceTaken(hints)}</span>}
    </>
  );
  return hasEnded && showsResult.value ? (
    <Result record={recordOf(play)} position={position} notes={notes}>
      <Onward slot={slot} session={session} />
    </Result>
  ) : (
    <Playing slot={slot} session={session} />
  );
}

/** As a share of a match's. */
const DEAL_CELEBRATION = 0.4;

/** For a person's win: more for the match than for a deal. */
function cheer({ view, seats }: TablePosition): void {
  const winner = winnerOf(view);
  if (winner === null || seats[winner]?.level) return;
  cue('win');
  celebrate(view.winner === null ? DEAL_CELEBRATION : 1);
}
