import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isDay } from '../../../daily/calendar.ts';
import type { Medal } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { PLAY } from '../../kit/icons/pages.ts';
import { matchWords } from '../../locales/en/match.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import ShareButton from '../../sharing/share-button.tsx';
import type { MatchProps } from '../session/props.ts';
import { mayRejoin } from '../session/standing.ts';
import { createMatchStarter } from '../session/start.ts';

/** The next deal, or once the match is over, a rematch with the same seats and rules. A day's deal can be shared. */
export function Onward({
  slot,
  session,
  medal,
}: MatchProps & { readonly medal: Medal | undefined }): JSX.Element {
  const words = tableResultWords.value;
  const { view, seats } = session.position.value;
  const startMatch = useMemo(createMatchStarter, []);
  if (view.phase === 'deal-over') {
    const isOfferOpen = mayRejoin(view, seats).length > 0;
    return <Button primary={!isOfferOpen} icon={PLAY} label={words.nextDeal} onClick={session.nextDeal} />;
  }
  const isDaily = isDay(slot.id);
  return (
    <>
      {isDaily && <ShareButton slot={slot} save={session.save.current} medal={medal} />}
      <Button
        primary={!isDaily}
        icon={PLAY}
        label={isDaily ? words.playAgain : matchWords.value.rematch}
        onClick={() => startMatch({ ...session.save.current.play, seats })}
      />
    </>
  );
}
