import './knocks.css';
import type { JSX } from 'preact';
import { MOST_SEATS } from '../../../../net/table-schemas.ts';
import type { Host, Knock, SeatedTable } from '../../../../net/types.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { announce } from '../../../kit/feedback/announce.tsx';
import { cue } from '../../../kit/feedback/cue.ts';
import { CHECK, CLOSE, SHIFTS } from '../../../kit/icons/basic.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { seatName } from '../../session/names.ts';
import { playersAt, seatsToOffer } from '../session/seats.ts';
import { callerName } from '../session/trouble.ts';

interface KnocksProps {
  readonly host: Host;
  readonly table: SeatedTable;
}

export const hasRoom = ({ view, seats }: SeatedTable): boolean => !view && seats.length < MOST_SEATS;

/** Sounds and speaks each new knock. Answers a way to stop. */
export function listenAtDoor({ knocks }: Host): () => void {
  let heard: readonly Knock[] = [];
  return knocks.subscribe((knocking) => {
    const newcomer = knocking.find(({ key }) => !heard.some((each) => each.key === key));
    heard = knocking;
    if (!newcomer) return;
    announce(phonesWords.value.knocks(callerName(newcomer.name)));
    cue('gate');
  });
}

/** Everyone at the door, each with the seats that they could have. */
export function Knocks({ host, table }: KnocksProps): JSX.Element {
  return (
    <>
      {host.knocks.value.map((knock) => (
        <KnockCard key={knock.key} host={host} table={table} knock={knock} />
      ))}
    </>
  );
}

function KnockCard({
  host,
  table,
  knock: { key, name },
}: KnocksProps & { readonly knock: Knock }): JSX.Element {
  const words = phonesWords.value;
  const players = playersAt(table);
  const offered = seatsToOffer(players, name, hasRoom(table));
  return (
    <fieldset class="knock">
      <legend>{words.knocks(callerName(name))}</legend>
      {!hasRoom(table) && offered.length === 0 && <p class="muted">{words.noSeat}</p>}
      <div class="choices">
        {offered.map((seat) => (
          <Button
            key={seat}
            primary={offered.length === 1}
            icon={SHIFTS}
            label={words.giveSeat(seatName(players, seat))}
            onClick={() => host.admit(key, seat)}
          />
        ))}
        <Button icon={CLOSE} label={words.refuse} onClick={() => host.decline(key)} />
        {hasRoom(table) && (
          <Button
            primary={offered.length === 0}
            icon={CHECK}
            label={words.admit}
            onClick={() => host.admit(key)}
          />
        )}
      </div>
    </fieldset>
  );
}
