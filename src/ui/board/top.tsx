import type { ComponentChildren, JSX } from 'preact';
import { nameOf } from '../app/game-route.tsx';
import { boardWords } from '../locales/en/board.ts';
import { shellWords } from '../locales/en/shell.ts';
import { number } from '../locales/language.ts';
import { Button, Icon } from '../shared/button.tsx';
import { HELP } from '../shared/icons.ts';
import { Title } from '../shared/page.tsx';
import { HintButton, LazyChallenge, LazyTarget } from './lazy-parts.tsx';
import type { GameProps } from './props.ts';

export const SHIFTS = 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4';

/** The game's name over its figures, and the buttons after them. */
export function Top({
  children,
  ...game
}: GameProps & { readonly children: ComponentChildren }): JSX.Element {
  const { slot } = game;
  const words = shellWords.value;
  return (
    <>
      <div class="standing">
        <Title title={`${words.games[slot.game]} · ${nameOf(slot)}`} />
        <LazyTarget {...game} />
        <div class="figures">{children}</div>
        <LazyChallenge slot={slot} />
      </div>
      <HintButton {...game} />
      <Button bare icon={HELP} label={words.howToPlay} href={`#/help/${slot.game}`} />
    </>
  );
}

export function Score({
  score,
  class: look,
}: {
  readonly score: number;
  readonly class: string;
}): JSX.Element {
  return (
    <p class={look} data-score={score}>
      <span class="unseen">{boardWords.value.score} </span>
      {number(score)}
    </p>
  );
}

interface ShiftsProps {
  readonly count: number;
  readonly label: string;
  readonly class: string;
  readonly children?: ComponentChildren;
}

export function Shifts({ count, label, children, class: look }: ShiftsProps): JSX.Element {
  return (
    <p class={look} role="img" aria-label={label} title={label}>
      <Icon path={SHIFTS} />
      {number(count)}
      {children}
    </p>
  );
}
