import './message-page.css';
import type { ComponentChildren, JSX } from 'preact';
import { TWO_PHONES } from '../../../kit/icons/phones.ts';
import { Emblem } from '../../../kit/page/emblem.tsx';
import { Page } from '../../../kit/page/page.tsx';
import { phonesIntroWords } from '../../../locales/en/phones-intro.ts';

interface MessagePageProps {
  readonly title?: string;
  readonly icon?: string;
  readonly text: string;
  /** Whether the player has only to wait. */
  readonly isWaiting?: boolean;
  readonly children?: ComponentChildren;
}

/** A picture and a sentence, over whatever can be done next. */
export function MessagePage({ title, icon, text, isWaiting, children }: MessagePageProps): JSX.Element {
  return (
    <Page class="table-message" title={title ?? phonesIntroWords.value.title}>
      <section class="panel stack" data-waiting={isWaiting}>
        <Emblem icon={icon ?? TWO_PHONES} />
        <p role="status">{text}</p>
        {children}
      </section>
    </Page>
  );
}
