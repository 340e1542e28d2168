import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LinkFault } from '../../../games/link/types.ts';
import type { Day } from '../../../games/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { FANNED_CARDS, LINK } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { linkWords } from '../../locales/en/link.ts';
import { destinationOf } from './destination.ts';
import { LeagueButton } from './league-button.tsx';
import { PasteBox } from './paste-box.tsx';

/** For links that a phone opens outside the app, and for trying again with one that would not open. */
export function PastePage({ fault }: { readonly fault?: LinkFault | undefined }): JSX.Element {
  const [lastDay, setLastDay] = useState<Day>();
  const [invitation, setInvitation] = useState<string>();

  function openIfOne(text: string): 'opened' | LinkFault | undefined {
    const destination = destinationOf(text, location.href);
    setInvitation(destination.invitation);
    if (!destination.route) return destination.fault;
    go(destination.route);
    return 'opened';
  }

  return (
    <Page title={homeWords.value.openLink}>
      <section class="panel stack">
        <PasteBox
          icon={LINK}
          label={linkWords.value.open}
          fault={fault}
          intercept={openIfOne}
          onFiled={(report) => setLastDay(report.lastDay)}
        />
        {invitation && <Button icon={FANNED_CARDS} label={linkWords.value.joinTable} href={invitation} />}
        {lastDay && <LeagueButton day={lastDay} />}
      </section>
    </Page>
  );
}
