import type { JSX } from 'preact';
import { peopleHere, soloSeat } from '../../../games/table-play.ts';
import { Button } from '../../kit/controls/button.tsx';
import { REJOIN } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import type { MatchSession } from '../session/match.ts';
import { seatName } from '../session/names.ts';
import { mayRejoin } from '../session/standing.ts';

/** Between two deals of a pool: who may come back, with a button for each who is at this device, and who just has. */
export function RejoinPanel({ session }: { readonly session: MatchSession }): JSX.Element | null {
  const words = tableResultWords.value;
  const { view, seats } = session.position.value;
  const undecided = mayRejoin(view, seats);
  const rejoined = view.rejoins.filter(({ afterDeal }) => afterDeal === view.deal);
  if (undecided.length + rejoined.length === 0) return null;

  const you = soloSeat(seats);
  const nameOf = (seat: number): string => seatName(seats, seat);
  return (
    <section class="panel stack rejoin-offer">
      {rejoined.map(({ seat, total }) => (
        <p key={seat}>
          {seat === you
            ? tableWords.value.youRejoined(total)
            : tableWords.value.rejoined(nameOf(seat), total)}
        </p>
      ))}
      {undecided.length > 0 && view.rejoinOffer && <p>{words.rejoinTerms(view.rejoinOffer.total)}</p>}
      {undecided.map((seat) =>
        peopleHere(seats).includes(seat) ? (
          <Button
            key={seat}
            primary
            icon={REJOIN}
            label={seat === you ? words.rejoin : words.rejoinAs(nameOf(seat))}
            onClick={() => session.rejoin(seat)}
          />
        ) : (
          <p key={seat} class="muted">
            {words.mayRejoin(nameOf(seat))}
          </p>
        ),
      )}
    </section>
  );
}
