import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Slot } from '../../daily/types.ts';
import { nameOf } from '../app/game-route.tsx';
import { shellWords } from '../locales/en/shell.ts';
import { tableWords } from '../locales/en/table.ts';
import { Button } from '../shared/button.tsx';
import { HomeButton, Title } from '../shared/page.tsx';
import { MENU } from './icons.ts';
import { Menu } from './menu.tsx';
import { formatName } from './names.ts';
import type { SavedGame } from './saved-game.ts';
import { Table } from './table.tsx';

/** The table, under a bar with the coach, the cards seen and the menu. */
export function Playing({ slot, game }: SavedGame & { readonly slot: Slot }): JSX.Element {
  const position = game.position.value;
  const { view } = position;
  const words = tableWords.value;
  const [open, setOpen] = useState<'menu' | 'seen' | 'advice'>();
  const close = (): void => setOpen(undefined);
  const isMatch = view.format !== 'deals-1' || view.tieBreak;
  const deal = view.tieBreak ? words.tieBreak : words.dealNumber(view.deal + 1);
  return (
    <Table session={game}>
      <HomeButton />
      <Title title={shellWords.value.games.table}>
        <span class="unseen">{shellWords.value.games.table} </span>
        {isMatch ? deal : nameOf(slot)}{' '}
        <small>{[words.rules[view.rules], ...(isMatch ? [formatName(view.format)] : [])].join(' · ')}</small>
      </Title>
      <Button bare icon={MENU} label={words.menu} onClick={() => setOpen('menu')} />
      {open === 'menu' && <Menu position={position} onClose={close} />}
    </Table>
  );
}
