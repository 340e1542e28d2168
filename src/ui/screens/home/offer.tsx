import './offer.css';
import type { JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { PLAY } from '../../kit/icons/pages.ts';

interface OfferProps {
  readonly title: string;
  readonly note: string;
  readonly href: string;
  /** Its picture. */
  readonly children: JSX.Element;
}

/** Something to play before the day's games. */
export function Offer({ title, note, href, children }: OfferProps): JSX.Element {
  return (
    <a class="home-offer" href={href}>
      {children}
      <div>
        <h2>{title}</h2>
        <p>{note}</p>
      </div>
      <span class="button bare primary">
        <Icon path={PLAY} />
      </span>
    </a>
  );
}
