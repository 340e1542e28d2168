import '../../../kit/controls/text-box.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type FoundRelay, findRelay, readRelay } from '../../../../net/relay-address.ts';
import { newHostedTable, tableIdOf } from '../../../../net/tables.ts';
import { addTable } from '../../../../store/phone-tables.ts';
import { keepTyped, readTyped, type Typed } from '../../../../store/phones-typed.ts';
import { phoneTableRoute } from '../../../games/phone-table-route.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { RESTART } from '../../../kit/icons/basic.ts';
import { DOOR } from '../../../kit/icons/phones.ts';
import { useLoaded } from '../../../kit/loading/use-loaded.ts';
import { go } from '../../../kit/page/navigation.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { phonesIntroWords } from '../../../locales/en/phones-intro.ts';
import { currentDraft } from '../../setup/draft.ts';
import { MessagePage } from '../parts/message-page.tsx';
import { PassOnePhone } from '../parts/pass-one-phone.tsx';
import { NameForm } from './name-form.tsx';

interface NewTableProps {
  readonly onRetry: () => void;
}

const lackOf = ({ kind }: FoundRelay) => (kind === 'none' || kind === 'offline' ? kind : undefined);

/** Stores a table with the rules of the set-up form, and opens its lobby. */
async function host(name: string, relay: string | null): Promise<undefined> {
  const { rules, format, rejoining = false } = currentDraft();
  const table = newHostedTable({ name, relay, setup: { rules, format, rejoining, allowsCoach: true } });
  const id = tableIdOf(table.invitation);
  await addTable(id, { role: 'host', names: [name], kept: table });
  go(phoneTableRoute(id), { replace: true });
}

/** Asks the host for a name, and for a relay if the site has none. */
export function NewTablePage({ onRetry }: NewTableProps): JSX.Element {
  const words = phonesWords.value;
  const loaded = useLoaded(() => Promise.all([readTyped(), findRelay(location.href)]), []);
  const [typed, found] = loaded ?? [];
  const lack = found && lackOf(found);
  const text = lack && !typed?.relay ? words.noRelay[lack] : words.inviteWhy;
  return (
    <MessagePage title={phonesIntroWords.value.invite} text={text} isWaiting={!loaded}>
      {typed && found && <HostForm typed={typed} found={found} onRetry={onRetry} />}
    </MessagePage>
  );
}

interface HostFormProps extends NewTableProps {
  readonly typed: Typed;
  readonly found: FoundRelay;
}

function HostForm({ typed, found, onRetry }: HostFormProps): JSX.Element {
  const words = phonesWords.value;
  const [relay, setRelay] = useState(typed.relay);
  const lack = lackOf(found);

  async function submit(name: string): Promise<string | undefined> {
    const read = relay.trim() || lack ? readRelay(relay, location.href) : undefined;
    if (read && 'fault' in read) return words.relayFaults[read.fault];
    await keepTyped({ name, relay: read?.relay ?? '' });
    const ofSite = found.kind === 'named' ? found.relay : null;
    return host(name, read?.relay ?? ofSite);
  }

  const field = (
    <label class="name-field">
      {words.relayAddress}
      <input
        class="text-box"
        type="url"
        dir="ltr"
        placeholder="wss://"
        value={relay}
        onInput={({ currentTarget }) => setRelay(currentTarget.value)}
      />
      {!lack && words.relayOptional}
    </label>
  );
  return (
    <>
      <NameForm name={typed.name} icon={DOOR} label={words.openTable} onSubmit={submit}>
        {lack || typed.relay ? (
          field
        ) : (
          <details>
            <summary>{words.relay}</summary>
            {field}
          </details>
        )}
      </NameForm>
      {lack && (
        <div class="choices">
          {lack === 'offline' && <Button icon={RESTART} label={words.tryAgain} onClick={onRetry} />}
          <PassOnePhone />
        </div>
      )}
    </>
  );
}
