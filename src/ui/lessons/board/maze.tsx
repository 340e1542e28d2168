import type { JSX } from 'preact';
import type { Square } from '../../../engine/board/types.ts';
import { GateStrip, KeyPicture } from '../../board/maze/gates.tsx';
import { mazeOf } from '../../board/maze/scenery.ts';
import { setUpMaze } from '../../board/maze/set-up.ts';
import { MazeStanding } from '../../board/maze/standing.tsx';
import type { Scene } from '../../board/picture/scene.ts';
import { CardRow, InlineCard } from '../../kit/cards/cards.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { CLOSE, SHIFTS } from '../../kit/icons/basic.ts';
import { ARROW, KEY } from '../../kit/icons/board.ts';
import { learnWords } from '../../locales/en/learn.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { Gap } from '../pictures.tsx';
import type { Lesson, Tutorial } from '../tutorial.ts';
import { MAZE_SCRIPT, type MazeTopic } from './maze-script.ts';
import type { Step } from './script.ts';
import { teachBoard } from './teach.ts';
import { boardTutorial } from './tutorial.tsx';

/** The steps that open a gate, in the gates' order. */
const OPENINGS = MAZE_SCRIPT.steps.filter(({ topic }) => topic === 'gate' || topic === 'key');

export async function openTutorial(): Promise<Tutorial> {
  const hasArrived = (): boolean => !walker.whereabouts(performance.now()).isMoving;
  const taught = await teachBoard('maze', MAZE_SCRIPT, { isReady: hasArrived, alsoLit: nextGate });
  const { scene } = taught.controller;
  const { walker } = setUpMaze(taught.controller);
  return boardTutorial(taught, {
    steps: MAZE_SCRIPT.steps,
    explain,
    Standing: MazeStanding,
    Strip: () => <GateStrip opened={mazeOf(scene).opened} />,
  });
}

function nextGate(scene: Scene): readonly Square[] {
  const { gates, opened } = mazeOf(scene);
  return gates[opened] ?? [];
}

function explain(step: Step<MazeTopic>): Pick<Lesson, 'picture' | 'caption'> {
  const { nextKey, keys } = mazeWords.value;
  const { topic } = step;
  const gate = OPENINGS.indexOf(step);
  return {
    picture: pictureOf(step, gate),
    caption: topic === 'key' ? nextKey(keys[gate] ?? '') : learnWords.value.captions[topic],
  };
}

function pictureOf({ topic, tiles }: Step<MazeTopic>, gate: number): JSX.Element {
  switch (topic) {
    case 'wall':
      return (
        <>
          <InlineCard face="8C" />
          <span class="wall">
            <Icon path={CLOSE} />
          </span>
          <CardRow faces={['8H', '8S']} />
        </>
      );
    case 'under':
      return (
        <>
          <InlineCard face="8C" class="sliding" />
          <span class="wall" />
          <Gap />
          <Icon path={ARROW} />
        </>
      );
    case 'cost':
      return (
        <>
          <Icon path={SHIFTS} />
          <b>−15</b>
        </>
      );
    default:
      return (
        <>
          {tiles ? <CardRow faces={tiles} /> : <KeyPicture gate={gate} />}
          <Icon path={KEY} />
          <span class="doors" style={{ color: `var(--gate-${gate + 1})` }} />
        </>
      );
  }
}
