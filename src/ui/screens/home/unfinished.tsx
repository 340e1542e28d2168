import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayNumber, dayOfNumber, isDay } from '../../../daily/calendar.ts';
import { routeOf } from '../../games/game-route.tsx';
import { GAME_UI } from '../../games/registry.ts';
import type { PlayerHistory } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { MORE } from '../../kit/icons/pages.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';

const SHOWN_AT_FIRST = 3;

/** Games left in the middle, besides today's, whose cards say so themselves. */
export function Unfinished({ played }: { readonly played: PlayerHistory }): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const { games, practice, dayNumber: numbered } = shellWords.value;
  const slots = played.unfinished.filter((slot) => slot.practice || slot.id < dayOfNumber(played.today));
  if (slots.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{homeWords.value.unfinished}</h2>
      <div class="choices">
        {(showsAll ? slots : slots.slice(0, SHOWN_AT_FIRST)).map((slot) => {
          const names = [
            games[slot.game],
            isDay(slot.id) && numbered(dayNumber(slot.id)),
            slot.practice && practice,
          ];
          const label = names.filter(Boolean).join(' · ');
          return (
            <Button key={routeOf(slot)} icon={GAME_UI[slot.game].icon} label={label} href={routeOf(slot)} />
          );
        })}
        {!showsAll && slots.length > SHOWN_AT_FIRST && (
          <Button
            icon={MORE}
            label={homeWords.value.showAll(slots.length)}
            onClick={() => setShowsAll(true)}
          />
        )}
      </div>
    </section>
  );
}
