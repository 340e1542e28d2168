import './tally.css';
import type { JSX } from 'preact';
import type { BoardView } from '../../../engine/board/types.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK, FLAG, SHIFTS } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { twistWords } from '../../locales/en/twist.ts';
import { number } from '../../locales/language.ts';
import type { PlayProps } from '../play/props.ts';
import { areShiftsDear } from './limits.ts';

/** Under the board: the count that the twist turns on, if the top bar does not show it. */
export function Tally({ controller }: PlayProps): JSX.Element | null {
  const { view } = controller.turn.value;
  if (Number.isFinite(view.limits.mostMelds)) return <MeldSlots view={view} />;
  return areShiftsDear(view.limits) ? <UnspentWorth view={view} /> : null;
}

/** A slot for each meld that the game allows. The last holds the flag that stands for the finish. */
function MeldSlots({ view: { melds, limits } }: { readonly view: BoardView }): JSX.Element {
  const label = twistWords.value.slots(melds.length, limits.mostMelds);
  const places = [...Array(limits.mostMelds).keys()];
  function contentOf(place: number): JSX.Element | string {
    if (place < melds.length) return <Icon path={CHECK} />;
    return place === places.at(-1) ? <Icon path={FLAG} /> : number(place + 1);
  }
  return (
    <p class="meld-slots" role="img" aria-label={label} title={label}>
      {places.map((place) => (
        <span key={place} class={place < melds.length ? 'filled' : undefined}>
          {contentOf(place)}
        </span>
      ))}
    </p>
  );
}

function UnspentWorth({ view: { rummy, limits } }: { readonly view: BoardView }): JSX.Element {
  const words = boardWords.value;
  const { shiftsLeft = 0, shiftPay = 0 } = rummy ?? {};
  const label = `${words.shiftsLeft(shiftsLeft)} ${words.theyPay(shiftPay)}`;
  return (
    <p class="unspent-worth" dir="ltr" role="img" aria-label={label} title={label}>
      <span>
        <Icon path={SHIFTS} />
        {number(shiftsLeft)} × {number(limits.unspentShiftPay)}
      </span>
      <b key={shiftPay}>+{number(shiftPay)}</b>
    </p>
  );
}
