import './friends-link.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayNumber, isDay } from '../../../daily/calendar.ts';
import { emojiPicture } from '../../../games/emoji.ts';
import { keepChallenge } from '../../../store/challenges.ts';
import { Art } from '../../games/art.tsx';
import { routeOf } from '../../games/game-route.tsx';
import { GAME_UI } from '../../games/registry.ts';
import { usePractice } from '../../games/use-practice.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm } from '../../kit/controls/dialog.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { EYE, PLAY } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { linkWords } from '../../locales/en/link.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { listed } from '../../locales/listed.ts';
import { hintsText, outcomeText } from '../../sharing/text.ts';
import { adoptRules } from './adopt-rules.ts';
import { awardOf } from './award.ts';
import { FilingNote } from './filing-note.tsx';
import type { OpenedGame, OpenedLink } from './open-link.ts';
import { OwnResult } from './own-result.tsx';

interface FriendsGameProps {
  readonly opened: OpenedLink;
  readonly game: OpenedGame;
  readonly onWatch: () => void;
}

export function FriendsGamePage({ opened, game, onWatch }: FriendsGameProps): JSX.Element {
  const { shared, summary, slot, spoils, own, hasOtherOpponent } = game;
  const { hints, ...record } = shared;
  const award = useLoaded(() => awardOf(record, summary), [shared]);
  const words = linkWords.value;
  const shell = shellWords.value;
  const kind = GAME_UI[record.game].kindText?.(record.id);
  const practice = usePractice();
  const [isWarning, setIsWarning] = useState(false);

  async function accept(): Promise<void> {
    await keepChallenge({ ...record, score: summary.score, ...(opened.name && { friend: opened.name }) });
    if (slot.practice) return practice.start({ ...record, moves: [] });
    await adoptRules(slot, record);
    go(routeOf(slot));
  }

  return (
    <Page title={words.title}>
      <section class="panel stack friends-link">
        <Art game={record.game} id={record.id} />
        <h2>
          {listed(
            shell.games[record.game],
            isDay(slot.id) && shell.dayNumber(dayNumber(slot.id)),
            opened.link.practice && shell.practice,
          )}
        </h2>
        {kind && <strong>{kind}</strong>}
        {opened.name && (
          <p class="sender" dir="auto">
            {opened.name}
          </p>
        )}
        <p class="outcome">
          {award?.medal && <MedalBadge medal={award.medal} />}
          {listed(outcomeText({ ...award, ...summary }), hintsText(hints))}
        </p>
        <p class="picture" aria-hidden="true">
          {emojiPicture(summary, record.moves)}
        </p>
        {own && <OwnResult result={own} />}
        {hasOtherOpponent && <p class="muted">{words.otherOpponent}</p>}
        <div class="choices">
          <Button primary icon={PLAY} label={words.accept} onClick={accept} />
          <Button icon={EYE} label={words.watch} onClick={spoils ? () => setIsWarning(true) : onWatch} />
        </div>
      </section>
      <FilingNote {...opened} />
      {practice.question}
      {isWarning && (
        <Confirm
          title={words.spoiler}
          icon={EYE}
          label={words.watch}
          onConfirm={onWatch}
          onClose={() => setIsWarning(false)}
        >
          <p>{words.spoilerWhy}</p>
        </Confirm>
      )}
    </Page>
  );
}
