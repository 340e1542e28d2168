import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LinkFault } from '../../../games/link/types.ts';
import type { Day } from '../../../games/types.ts';
import { LINK } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { linkWords } from '../../locales/en/link.ts';
import { LeagueButton } from './league-button.tsx';
import { PasteBox } from './paste-box.tsx';
import { routeToOpen } from './route-to-open.ts';

function openIfOne(text: string): boolean {
  const route = routeToOpen(text);
  if (route) go(route);
  return route !== undefined;
}

/** For links that a phone opens outside the app, and for trying again with one that would not open. */
export function PastePage({ fault }: { readonly fault?: LinkFault | undefined }): JSX.Element {
  const [lastDay, setLastDay] = useState<Day>();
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
        {lastDay && <LeagueButton day={lastDay} />}
      </section>
    </Page>
  );
}
