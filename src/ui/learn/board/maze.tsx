import type { JSX } from 'preact';
import { SHIFTS } from '../../board/top.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { learnWords } from '../../locales/en/learn.ts';
import { GateStrip, KeyPicture } from '../../maze/gates.tsx';
import { addMazeScenery, mazeOf } from '../../maze/scenery.ts';
import { MazeStanding } from '../../maze/standing.tsx';
import { Icon } from '../../shared/button.tsx';
import { CardRow, MiniCard } from '../../shared/cards.tsx';
import { CLOSE } from '../../shared/icons.ts';
import { useLoaded } from '../../shared/use-loaded.ts';
import type { Lesson } from '../lesson.tsx';
import { ARROW, Gap } from '../pictures.tsx';
import { MAZE_SCRIPT, type MazeTopic } from './maze-script.ts';
import type { Step } from './script.ts';
import { type BoardCourse, teachBoard } from './teach.ts';
import { BoardTutorial } from './tutorial.tsx';

const KEY = 'M11 12a4.5 4.5 0 1 0 0 .1h11v4m-4-4v3';

/** The steps that open a gate, in the gates' order. */
const OPENINGS = MAZE_SCRIPT.steps.filter(({ topic }) => topic === 'gate' || topic === 'key');

async function teachMaze(): Promise<BoardCourse> {
  const hasArrived = (): boolean => !walker.whereabouts(performance.now()).isMoving;
  const taught = await teachBoard('maze', MAZE_SCRIPT, hasArrived);
  const { walker } = addMazeScenery(taught.controller.scene);
  return taught;
}

export default function MazeTutorial(): JSX.Element | null {
  const taught = useLoaded(teachMaze, []);
  if (!taught) return null;
  return (
    <BoardTutorial
      {...taught}
      mode="maze"
      steps={MAZE_SCRIPT.steps}
      standing={<MazeStanding controller={taught.controller} />}
      explain={explain}
    >
      <GateStrip opened={mazeOf(taught.controller.scene).opened} />
    </BoardTutorial>
  );
}

function explain(step: Step<MazeTopic>): Omit<Lesson, 'directions'> {
  const { nextKey, keys } = boardWords.value;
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
          <MiniCard face="8C" />
          <span class="wall">
            <Icon path={CLOSE} />
          </span>
          <CardRow faces={['8H', '8S']} />
        </>
      );
    case 'under':
      return (
        <>
          <MiniCard face="8C" class="sliding" />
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
