import type { ComponentChildren, JSX } from 'preact';
import type { Tile } from '../../../engine/board/types.ts';
import { KeyPicture } from '../../board/maze/gates.tsx';
import { WorkingLine } from '../../board/play/working.tsx';
import { CardRow, InlineCard } from '../../kit/cards/cards.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { FORWARD } from '../../kit/icons/pages.ts';
import { helpWords } from '../../locales/en/help.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { number } from '../../locales/language.ts';
import { BoardKeys } from './board-keys.tsx';
import { type Example, GOLD_EXAMPLES, SCORING_EXAMPLES } from './examples.ts';
import { entriesOf, Topic } from './parts.tsx';

export function RummyHelp(): JSX.Element {
  const words = helpWords.value;
  return <BoardHelp goal={words.goal.rummy} scoring={[words.unspent]} variant={words.tight} />;
}

export function MazeHelp(): JSX.Element {
  const words = helpWords.value;
  return (
    <BoardHelp goal={words.goal.maze} scoring={[words.mazeScore, words.keyWorth]}>
      <Gates />
    </BoardHelp>
  );
}

interface BoardHelpProps {
  readonly goal: string;
  /** Paragraphs on how the game is scored, before the examples of what a meld is worth. */
  readonly scoring: readonly string[];
  /** How gold counts, in a game where it does not stack. */
  readonly gold?: ComponentChildren;
  /** Other rules that the player may choose. */
  readonly variant?: string;
  /** The topics that only this game has. */
  readonly children?: ComponentChildren;
}

/** The rules that the board games share, in pictures. */
export function BoardHelp({ goal, scoring, gold, variant, children }: BoardHelpProps): JSX.Element {
  const words = helpWords.value;
  return (
    <>
      <p class="goal">{goal}</p>
      {children}
      <Topic title={words.melds}>
        <p>{words.trace}</p>
        <Pictured text={words.run} tiles={['QS', 'KD', 'AC']} />
        <Pictured text={words.set} tiles={['7S', '7H', '7H']} />
        <Pictured text={words.standIn} tiles={['4D', '**', '6C']} />
      </Topic>
      <Topic title={words.shifts}>
        <p>{words.shift}</p>
        <div class="example" dir="ltr">
          <Line tiles={['5H', '9C', '7D', 'KS']} />
          <Icon path={FORWARD} />
          <Line tiles={['KS', '9C', '5H', '7D']} />
        </div>
        <p>{words.takeBack}</p>
      </Topic>
      <Topic title={words.scoring}>
        {scoring.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {entriesOf(SCORING_EXAMPLES).map(([name, example]) => (
          <Scored key={name} text={words[name]} example={example} />
        ))}
        {gold ?? <Scored text={words.gold} example={GOLD_EXAMPLES.stacked} />}
        {variant && <p>{variant}</p>}
      </Topic>
      <BoardKeys />
    </>
  );
}

/** A rule of scoring, over a meld that shows it. */
export function Scored({ text, example }: { readonly text: string; readonly example: Example }): JSX.Element {
  return (
    <div>
      <p>{text}</p>
      <div class="example" dir="ltr">
        <CardRow faces={example.tiles} />
        <WorkingLine working={example.working} />
        <strong>{number(example.working.score)}</strong>
      </div>
    </div>
  );
}

function Gates(): JSX.Element {
  const words = helpWords.value;
  return (
    <Topic title={mazeWords.value.gates}>
      {mazeWords.value.keys.map((key, gate) => (
        <p key={key} class="pictured">
          <KeyPicture gate={gate} />
          {key}
        </p>
      ))}
      <p>{words.anywhere}</p>
      <p>{words.walls}</p>
    </Topic>
  );
}

function Pictured({ text, tiles }: { readonly text: string; readonly tiles: readonly Tile[] }): JSX.Element {
  return (
    <p class="pictured">
      <CardRow faces={tiles} />
      {text}
    </p>
  );
}

/** A line whose second square is locked. */
function Line({ tiles }: { readonly tiles: readonly Tile[] }): JSX.Element {
  return (
    <span class="card-row">
      {tiles.map((tile, place) => (
        <InlineCard key={tile} face={tile} class={place === 1 ? 'locked' : ''} />
      ))}
    </span>
  );
}
