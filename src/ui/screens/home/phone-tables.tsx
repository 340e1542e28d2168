import type { JSX } from 'preact';
import { today } from '../../../daily/calendar.ts';
import { type ListedTable, removeTable } from '../../../store/phone-tables.ts';
import { phoneTableRoute } from '../../games/phone-table-route.ts';
import { Players } from '../../history/game-row.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { TWO_PHONES } from '../../kit/icons/phones.ts';
import { shortDate } from '../../locales/dates.ts';
import { phonesIntroWords } from '../../locales/en/phones-intro.ts';
import { listed } from '../../locales/listed.ts';
import { type KeptGame, KeptList } from './kept-list.tsx';
import { Offer } from './offer.tsx';

/** After this long without play, nobody is likely to be waiting at a table. */
const LIVELY_MS = 3 * 3_600_000;

interface PhoneTablesProps {
  /** The last played first. */
  readonly tables: readonly ListedTable[];
}

/** The table across phones at which friends may be waiting, which comes before the day's games. */
export const livelyTable = (tables: readonly ListedTable[], now: Date): ListedTable | undefined =>
  tables.find(({ stage, touched }) => stage !== 'over' && now.getTime() - touched < LIVELY_MS);

export function TableOffer({ table }: { readonly table: ListedTable }): JSX.Element {
  const { title, roles, stages } = phonesIntroWords.value;
  return (
    <Offer
      title={roles[table.role]}
      note={listed(title, stages[table.stage])}
      href={phoneTableRoute(table.id)}
    >
      <Icon path={TWO_PHONES} />
    </Offer>
  );
}

function keptTable({ id, role, stage, names, touched }: ListedTable): KeptGame {
  const { roles, stages, removeWhy } = phonesIntroWords.value;
  return {
    icon: TWO_PHONES,
    title: roles[role],
    href: phoneTableRoute(id),
    facts: (
      <>
        <p class="muted">{listed(shortDate(today(new Date(touched))), stages[stage])}</p>
        <Players names={names} />
      </>
    ),
    removeWhy: removeWhy[role],
    remove: () => removeTable(id),
  };
}

/** Every table that this device hosts or has joined. */
export function PhoneTables({ tables }: PhoneTablesProps): JSX.Element {
  return <KeptList title={phonesIntroWords.value.title} games={tables.map(keptTable)} />;
}
