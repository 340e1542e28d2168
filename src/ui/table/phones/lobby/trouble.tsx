import type { JSX } from 'preact';
import type { SeatedTable } from '../../../../net/types.ts';
import { NEW_TABLE_ROUTE } from '../../../games/phone-table-route.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Fault } from '../../../kit/controls/fault.tsx';
import { LINK } from '../../../kit/icons/pages.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { PassOnePhone } from '../parts/pass-one-phone.tsx';
import { quitTo } from '../parts/quit-button.tsx';
import { UpdateButton } from '../parts/update-button.tsx';
import { useSettled } from '../parts/use-settled.ts';
import type { OpenTable } from '../session/open-table.ts';
import { lineTrouble } from '../session/trouble.ts';

interface LobbyTroubleProps {
  readonly open: OpenTable;
  readonly table: SeatedTable;
}

export function LobbyTrouble({ open, table }: LobbyTroubleProps): JSX.Element | null {
  const trouble = lineTrouble(open);
  const isShown = useSettled(trouble !== null);
  if (!trouble || !isShown) return null;
  // Another relay makes another invitation, so the table is given up: but not once a guest has a seat there.
  const canStartOver = open.role === 'host' && table.seats.slice(1).every(({ level }) => level);
  return (
    <section class="panel stack">
      <Fault>{trouble.text}</Fault>
      {trouble.remedy === 'update' && <UpdateButton />}
      {trouble.remedy === 'relay' && (
        <div class="choices">
          {canStartOver && (
            <Button
              icon={LINK}
              label={phonesWords.value.changeRelay}
              onClick={() => quitTo(NEW_TABLE_ROUTE, open)}
            />
          )}
          <PassOnePhone />
        </div>
      )}
    </section>
  );
}
