import type { JSX } from 'preact';
import type { WorstSlip } from '../../../engine/bots/types.ts';
import type { Cards, DealMove, TableCard } from '../../../engine/table/types.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { FORWARD } from '../../kit/icons/pages.ts';
import { DROP } from '../../kit/icons/table.ts';
import { verdictWords } from '../../locales/en/verdict.ts';
import { SmallCards } from '../cards/melds.tsx';

interface WorstSlipProps {
  readonly slip: WorstSlip;
  readonly onShow: () => void;
}

/** The move played beside the coach's, as cards. It opens the replay there. */
export function WorstSlipRow({ slip, onShow }: WorstSlipProps): JSX.Element {
  const words = verdictWords.value;
  const { played, better, open, jokers, lost } = slip;
  const moveShown = (title: string, move: DealMove, look: string): JSX.Element => (
    <span class={`move ${look}`}>
      <MovePicture move={move} open={open} jokers={jokers} />
      <span>
        <small class="muted">{title}</small> {words.moves[move.kind]}
      </span>
    </span>
  );
  return (
    <button type="button" class="button worst-slip" onClick={onShow}>
      <span class="heading mirrored">
        <span>{words.worstSlip(Math.round(lost))}</span>
        <Icon path={FORWARD} />
      </span>
      {moveShown(words.played, played, 'played')}
      {moveShown(words.coach, better.move, 'better')}
    </button>
  );
}

interface MovePictureProps {
  readonly move: DealMove;
  readonly open: TableCard | null;
  readonly jokers: Cards;
}

function MovePicture({ move, open, jokers }: MovePictureProps): JSX.Element {
  if ('card' in move) return <SmallCards cards={[move.card]} jokers={jokers} />;
  if (move.kind === 'open' && open) return <SmallCards cards={[open]} jokers={jokers} />;
  return move.kind === 'drop' ? <Icon path={DROP} /> : <span class="inline-card face-down" />;
}
