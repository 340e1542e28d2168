import type { JSX } from 'preact';
import { readInvitation } from '../../../../net/invitation.ts';
import { foreignRelayHost, isBlocked } from '../../../../net/relay-address.ts';
import { tableIdOf } from '../../../../net/tables.ts';
import type { Invitation } from '../../../../net/types.ts';
import { hasTable } from '../../../../store/phone-tables.ts';
import { keepTyped, readTyped, type Typed } from '../../../../store/phones-typed.ts';
import { phoneTableRoute } from '../../../games/phone-table-route.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { LINK, WARNING } from '../../../kit/icons/pages.ts';
import { DOOR } from '../../../kit/icons/phones.ts';
import { useLoaded } from '../../../kit/loading/use-loaded.ts';
import { go, hash } from '../../../kit/page/navigation.ts';
import { homeWords } from '../../../locales/en/home.ts';
import { linkWords } from '../../../locales/en/link.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { MessagePage } from '../parts/message-page.tsx';
import { UpdateButton } from '../parts/update-button.tsx';
import { storeNewPass } from '../session/open-table.ts';
import { NameForm } from './name-form.tsx';

const goToTable = (invitation: Invitation): void =>
  go(phoneTableRoute(tableIdOf(invitation)), { replace: true });

/** An invitation. Nothing connects until the player knocks. */
export function JoinPage(): JSX.Element {
  const invitation = readInvitation(hash.peek(), location.href);
  if (typeof invitation === 'string') {
    // The route began as an invitation does, so the rest of it is missing.
    const fault = invitation === 'no-invitation' ? 'cut-off' : invitation;
    return (
      <MessagePage icon={WARNING} text={linkWords.value.faults[fault]}>
        {fault === 'newer' && <UpdateButton />}
        <Button icon={LINK} label={homeWords.value.openLink} href="#/s" />
      </MessagePage>
    );
  }
  if (isBlocked(invitation.relay, location.href)) {
    return <MessagePage icon={WARNING} text={phonesWords.value.blockedRelay} />;
  }
  return <KnockPage invitation={invitation} />;
}

/** Someone who has been here before goes straight back to their seat. */
async function typedByNewcomer(invitation: Invitation): Promise<Typed | undefined> {
  const isKnown = await hasTable(tableIdOf(invitation)).catch(() => false);
  if (!isKnown) return readTyped();
  goToTable(invitation);
  return undefined;
}

function KnockPage({ invitation }: { readonly invitation: Invitation }): JSX.Element | null {
  const words = phonesWords.value;
  const typed = useLoaded(() => typedByNewcomer(invitation), []);
  const foreignHost = foreignRelayHost(invitation.relay, location.href);
  if (!typed) return null;

  const knock = async (name: string): Promise<undefined> => {
    await keepTyped({ ...typed, name });
    await storeNewPass(invitation, name);
    goToTable(invitation);
  };
  return (
    <MessagePage title={words.joinTitle} text={words.joinWhy}>
      <NameForm
        name={typed.name}
        icon={DOOR}
        label={foreignHost ? words.connectAndKnock : words.knock}
        onSubmit={knock}
      >
        {foreignHost && <p>{words.foreignRelay(foreignHost)}</p>}
      </NameForm>
    </MessagePage>
  );
}
