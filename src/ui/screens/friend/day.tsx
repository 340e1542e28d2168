import './friends-link.css';
import type { JSX } from 'preact';
import { dayNumber, isDay } from '../../../daily/calendar.ts';
import { emojiPicture } from '../../../games/emoji.ts';
import type { Link } from '../../../games/link/types.ts';
import { linkRoute } from '../../../games/link/write.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Page } from '../../kit/page/page.tsx';
import { longDate } from '../../locales/dates.ts';
import { leagueWords } from '../../locales/en/league.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { listed } from '../../locales/listed.ts';
import { hintsText, outcomeText } from '../../sharing/text.ts';
import { awardOf } from './award.ts';
import { FilingNote } from './filing-note.tsx';
import type { OpenedGame, OpenedLink } from './open-link.ts';
import { OwnResult } from './own-result.tsx';
import { SharedRow } from './shared-row.tsx';

/** A link with several games. Each leads to a link of its own, to be played or watched. */
export function FriendsDayPage({ opened }: { readonly opened: OpenedLink }): JSX.Element {
  const { link, games, name } = opened;
  return (
    <Page title={leagueWords.value.friendsDay}>
      <section class="panel stack friends-link">
        <header>
          {name && (
            <h2 class="sender" dir="auto">
              {name}
            </h2>
          )}
          {isDay(link.id) && (
            <p class="muted">{listed(longDate(link.id), shellWords.value.dayNumber(dayNumber(link.id)))}</p>
          )}
        </header>
        {games.map((game) => (
          <GameOfDay key={game.shared.game} link={link} game={game} />
        ))}
      </section>
      <FilingNote {...opened} />
    </Page>
  );
}

function GameOfDay({ link, game }: { readonly link: Link; readonly game: OpenedGame }): JSX.Element | null {
  const { sender } = link;
  const { shared, summary, own } = game;
  const award = useLoaded(() => awardOf(shared, summary), [shared]);
  if (!sender) return null;
  return (
    <SharedRow
      game={shared.game}
      medal={award?.medal}
      isToPlay={!own}
      href={linkRoute({ ...link, sender, games: [shared] })}
    >
      <p>{listed(outcomeText({ ...award, ...summary }), hintsText(shared.hints))}</p>
      <p class="marks" aria-hidden="true">
        {emojiPicture(summary, shared.moves)}
      </p>
      {own && <OwnResult result={own} />}
    </SharedRow>
  );
}
