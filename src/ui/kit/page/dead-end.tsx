import type { JSX } from 'preact';
import { deadEndWords } from '../../locales/en/dead-end.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { Button } from '../controls/button.tsx';
import { HOME } from '../icons/basic.ts';
import { Page } from './page.tsx';

/** With `id`, the route is known and the deal's id is what is wrong. */
export function NotFoundPage({ id }: { readonly id?: string; readonly path?: unknown }): JSX.Element {
  const words = deadEndWords.value;
  return (
    <DeadEnd
      title={id === undefined ? words.noSuchPage : words.noSuchDeal}
      why={id === undefined ? words.noSuchPageWhy : words.noSuchDealWhy}
      culprit={id ?? location.hash}
    />
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly why: string;
  readonly culprit: string;
}

export function DeadEnd({ title, why, culprit }: DeadEndProps): JSX.Element {
  return (
    <Page title={title}>
      <section class="panel stack">
        <code dir="ltr">{culprit.slice(0, 80)}</code>
        <p>{why}</p>
        <Button primary icon={HOME} label={shellWords.value.todaysGames} href="#/" />
      </section>
    </Page>
  );
}
