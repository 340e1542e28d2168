import './trouble-strip.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../kit/controls/button.tsx';
import { announce } from '../../../kit/feedback/announce.tsx';
import { PEOPLE } from '../../../kit/icons/phones.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { UpdateButton } from '../parts/update-button.tsx';
import { useSettled } from '../parts/use-settled.ts';
import type { OpenTable } from '../session/open-table.ts';
import { matchTrouble } from '../session/trouble.ts';

interface TroubleStripProps {
  readonly open: OpenTable;
  readonly onShowPlayers: () => void;
}

/** A notice under the match, of whatever holds it up. */
export function TroubleStrip({ open, onShowPlayers }: TroubleStripProps): JSX.Element | null {
  const words = phonesWords.value;
  const trouble = matchTrouble(open);
  const isShown = useSettled(trouble !== null);
  const text = trouble?.text ?? words.allHere;
  useEffect(() => {
    if (isShown) announce(text);
  }, [isShown, text]);
  if (!isShown) return null;
  return (
    <aside class="notice table-trouble" aria-label={words.players}>
      <p>{text}</p>
      {trouble?.remedy === 'update' && <UpdateButton />}
      {trouble?.remedy === 'players' && (
        <Button icon={PEOPLE} label={words.players} onClick={onShowPlayers} />
      )}
    </aside>
  );
}
