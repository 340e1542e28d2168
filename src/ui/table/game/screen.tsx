import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isDay } from '../../../daily/calendar.ts';
import type { Verdict } from '../../../engine/bots/types.ts';
import type { TablePlay } from '../../../games/table-play.ts';
import type { Medal, Slot } from '../../../games/types.ts';
import { variantNameOf } from '../../../games/variants.ts';
import type { OpenSave } from '../../../store/saves.ts';
import { GameRoute } from '../../games/game-route.tsx';
import { nameOf } from '../../games/name.ts';
import { storeGrade } from '../../games/table-award.ts';
import { isTutorialOnOffer } from '../../games/tutorial-offer.tsx';
import { useSavedGame } from '../../games/use-saved-game.ts';
import { NextGame } from '../../history/next-game.tsx';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { coachWords } from '../../locales/en/coach.ts';
import Challenge from '../../sharing/challenge.tsx';
import { Onward } from '../result/onward.tsx';
import { Result } from '../result/result.tsx';
import { freshPlayFor, openingRules } from '../rules/daily-rules.ts';
import { useRulesChoice } from '../rules/use-rules-choice.tsx';
import type { MatchProps } from '../session/props.ts';
import { type LocalSession, startSession } from '../session/session.ts';
import { createNarrator } from '../session/speech.ts';
import { Playing } from './playing.tsx';
import { usePrivateHand } from './privacy.ts';
import { useShowsResult } from './use-shows-result.ts';

export default function TableScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="table" path={path}>
      {(slot) => <Opening slot={slot} />}
    </GameRoute>
  );
}

async function sitDown(save: OpenSave<TablePlay>): Promise<LocalSession> {
  const session = await startSession(save, createNarrator());
  await session.redealUnder(await openingRules(save));
  return session;
}

function Opening({ slot }: { readonly slot: Slot }): JSX.Element | null {
  const session = useSavedGame(slot, freshPlayFor(slot), sitDown);
  return session ? <Match slot={slot} session={session} /> : null;
}

const variantOf = ({ rules }: TablePlay): string =>
  variantNameOf({ game: 'table', tight: false, club: rules === 'club' || undefined });

function Match({ slot, session }: MatchProps): JSX.Element {
  usePrivateHand(session);
  const showsResult = useShowsResult(session.position.value);
  const rulesChoice = useRulesChoice(session);
  const { play, hints, summary } = session.save.current;
  const name = nameOf(session.save);
  const [medal, setMedal] = useState<Medal>();

  function keepVerdict(verdict: Verdict): void {
    setMedal(verdict.medal ?? undefined);
    if (summary && !slot.practice) void storeGrade(slot.id, play.moves, verdict);
  }

  if (!showsResult) {
    return (
      <Playing
        // Other rules deal other cards, which no selection or advice must outlast.
        key={play.rules}
        session={session}
        name={name}
        note={<Challenge slot={slot} rules={variantOf(play)} />}
        overSeats={rulesChoice.question}
        inMenu={rulesChoice.inMenu}
        offersTutorial={play.moves.length === 0 && isTutorialOnOffer('table')}
      />
    );
  }
  const notes = (
    <>
      <span>{name}</span>
      {summary && <Challenge slot={slot} score={summary.score} />}
      {hints > 0 && <span>{coachWords.value.adviceTaken(hints)}</span>}
    </>
  );
  return (
    <Result
      session={session}
      notes={notes}
      judgesAllDeals={isDay(slot.id)}
      onVerdict={keepVerdict}
      nextGame={summary && <NextGame after="table" />}
    >
      <Onward slot={slot} session={session} medal={medal} />
    </Result>
  );
}
