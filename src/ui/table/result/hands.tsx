import type { JSX } from 'preact';
import type { Grouping, Showdown } from '../../../engine/table/types.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { TROPHY } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { number } from '../../locales/language.ts';
import { Melds } from '../cards/melds.tsx';
import { Avatar } from '../seats/avatar.tsx';
import { seatName } from '../session/names.ts';
import type { TablePosition } from '../session/position.ts';
import { winnerOf } from './outcome.ts';

/** Every hand in its melds, with what was counted. The winner's comes first. */
export function Hands({
  showdown,
  position: { view, seats },
}: {
  readonly showdown: Showdown;
  readonly position: TablePosition;
}): JSX.Element {
  const words = tableResultWords.value;
  const { hands, ending, jokers } = showdown;
  const winner = winnerOf(view);
  const despiteInvalid = ending === 'declared' ? words.declaredAfterInvalid : words.lastInAfterInvalid;
  const rank = ({ seat, points }: Showdown['hands'][number]): number => (seat === winner ? -1 : points);
  return (
    <>
      {hands
        .toSorted((one, other) => rank(one) - rank(other))
        .map(({ seat, points, reason, grouping }) => (
          <section key={seat} class={seat === winner ? 'panel shown winner' : 'panel shown'}>
            <header class="bar">
              <Avatar seats={seats} seat={seat} />
              <h2>
                <bdi>{seatName(seats, seat)}</bdi> <small class="muted">{words.reasons[reason]}</small>
              </h2>
              {seat === winner && <Icon path={TROPHY} />}
              <b role="img" aria-label={tableWords.value.points(points)}>
                {number(points)}
              </b>
            </header>
            <Melds groups={grouping.groups} jokers={jokers} uncounted={reason !== 'counted'} />
            {reason === 'counted' && <Footnotes grouping={grouping} />}
            {reason === 'invalid' && seat === showdown.winner && <p class="muted">{despiteInvalid}</p>}
          </section>
        ))}
    </>
  );
}

/** Why a meld was counted, and why the groups' points add up to more than the score. */
function Footnotes({ grouping: { groups, points, fault } }: { readonly grouping: Grouping }): JSX.Element {
  const isMeldCounted = groups.some(({ kind, counted }) => counted && kind !== 'invalid');
  const isCapped = groups.reduce((sum, group) => sum + group.points, 0) > points;
  return (
    <>
      {isMeldCounted && fault && <p class="muted">{tableWords.value.faults[fault]}</p>}
      {isCapped && <p class="muted">{tableResultWords.value.capped}</p>}
    </>
  );
}
