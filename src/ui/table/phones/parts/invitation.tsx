import './invitation.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { invitationLink } from '../../../../net/invitation.ts';
import { findRelay, isLocalOnly, type Reach } from '../../../../net/relay-address.ts';
import type { Invitation } from '../../../../net/types.ts';
import { Fault } from '../../../kit/controls/fault.tsx';
import { useLoaded } from '../../../kit/loading/use-loaded.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { LinkBox } from './link-box.tsx';
import { QrCode } from './qr-code.tsx';

const NETWORK_COMMAND = 'npx shiftrummy --host 0.0.0.0';

/** The addresses at which another device can open this site. On `localhost` only its server knows them. */
async function findReach(): Promise<Reach> {
  if (!isLocalOnly(location.href)) return { addresses: [location.href], whyNone: null };
  const found = await findRelay(location.href, '');
  return found.kind === 'built-in' ? found : { addresses: [], whyNone: 'not-shared' };
}

/** The invitation as a code and a link, or the reason why it would be of no use on another phone. */
export function InvitationCard({ invitation }: { readonly invitation: Invitation }): JSX.Element | null {
  const words = phonesWords.value;
  const reach = useLoaded(findReach, []);
  const [chosen, setChosen] = useState<string>();
  if (!reach) return null;

  const { addresses: sites, whyNone } = reach;
  const link = invitationLink(invitation, chosen ?? sites[0] ?? location.href);
  const hasLocalRelay = invitation.relay !== null && isLocalOnly(invitation.relay);
  const isScannable = sites.length > 0 && !hasLocalRelay;
  return (
    <div class="table-invitation">
      {isScannable && <QrCode text={link} label={words.qrCode} />}
      <div class="stack">
        {isScannable && <p>{words.scan}</p>}
        {hasLocalRelay && !whyNone && <Fault>{words.localRelay}</Fault>}
        {whyNone === 'no-network' && <Fault>{words.noNetwork}</Fault>}
        {whyNone === 'not-shared' && (
          <Fault>
            {words.localOnly}
            <code dir="ltr">{NETWORK_COMMAND}</code>
          </Fault>
        )}
        {sites.length > 1 && (
          <label class="muted">
            {words.network}
            <select class="text-box" onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
              {sites.map((site) => (
                <option key={site} value={site}>
                  {new URL(site).host}
                </option>
              ))}
            </select>
          </label>
        )}
        <LinkBox key={link} link={link} />
      </div>
    </div>
  );
}
