import './mini.css';
import type { JSX } from 'preact';
import type { Tile } from '../../../engine/board/types.ts';
import { MINI_KINDS } from '../../../engine/mini/notation.ts';
import { MEDALS } from '../../../games/types.ts';
import { CardRow, InlineCard } from '../../kit/cards/cards.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { FORWARD } from '../../kit/icons/pages.ts';
import { weekdayName } from '../../locales/dates.ts';
import { helpWords } from '../../locales/en/help.ts';
import { miniWords } from '../../locales/en/mini.ts';
import { BoardKeys } from './board-keys.tsx';
import { OVER_PAR, PUZZLE, type SmallBoard } from './mini-examples.ts';
import { Topic } from './parts.tsx';

export default function MiniHelp(): JSX.Element {
  const words = miniWords.value.help;
  const shared = helpWords.value;
  return (
    <>
      <p class="goal">{words.goal}</p>
      <Topic title={shared.shifts}>
        <div class="example small-puzzle" dir="ltr">
          <Cards board={PUZZLE.before} isMarked={(_, column) => column === 0} />
          <Icon path={FORWARD} />
          <Cards board={PUZZLE.after} isMarked={(tile) => PUZZLE.meld.some((melded) => melded === tile)} />
        </div>
        <p>{words.example}</p>
        <p>{shared.shift}</p>
        <p>{words.bankEarly}</p>
      </Topic>
      <Melds />
      <Medals />
      <Week />
      <BoardKeys />
    </>
  );
}

interface CardsProps {
  readonly board: SmallBoard;
  isMarked(tile: Tile, column: number): boolean;
}

function Cards({ board, isMarked }: CardsProps): JSX.Element {
  return (
    <div>
      {board.map((row) =>
        row.map((tile, column) => (
          <InlineCard key={tile} face={tile} class={isMarked(tile, column) ? 'marked' : ''} />
        )),
      )}
    </div>
  );
}

function Melds(): JSX.Element {
  const words = miniWords.value.help;
  const shared = helpWords.value;
  const kinds: readonly { text: string; tiles: Tile[] }[] = [
    { text: shared.run, tiles: ['AS', '2D', '3C'] },
    { text: shared.set, tiles: ['9S', '9H', '9C'] },
    { text: words.star, tiles: ['4D', '**', '6C'] },
  ];
  return (
    <Topic title={shared.melds}>
      <p>{shared.trace}</p>
      {kinds.map(({ text, tiles }) => (
        <p key={text} class="pictured">
          <CardRow faces={tiles} />
          {text}
        </p>
      ))}
      <p>{words.bait}</p>
    </Topic>
  );
}

function Medals(): JSX.Element {
  const words = miniWords.value.help;
  const earnedBy = {
    crown: words.atPar,
    gold: words.within(OVER_PAR.gold),
    silver: words.within(OVER_PAR.silver),
    bronze: words.anyClearing,
  };
  return (
    <Topic title={words.medals}>
      <p>{words.parIs}</p>
      {MEDALS.toReversed().map((medal) => (
        <p key={medal} class="pictured">
          <MedalBadge medal={medal} />
          {earnedBy[medal]}
        </p>
      ))}
      <p>{words.free}</p>
    </Topic>
  );
}

function Week(): JSX.Element {
  const words = miniWords.value;
  return (
    <Topic title={words.help.week}>
      <table class="mini-week">
        <tbody>
          {MINI_KINDS.map(({ day, columns, rows, par }, weekday) => (
            <tr key={day}>
              <th scope="row">{weekdayName(weekday)}</th>
              <td>
                <bdi dir="ltr">{`${columns} × ${rows}`}</bdi>
              </td>
              <td>{words.par(par)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Topic>
  );
}
