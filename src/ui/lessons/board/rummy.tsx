import type { ComponentChildren } from 'preact';
import Count from '../../board/count/count.tsx';
import { pointsToCome } from '../../board/play/points-to-come.ts';
import { RummyStanding } from '../../board/rummy/standing.tsx';
import { CardRow, InlineCard } from '../../kit/cards/cards.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { CLOSE, SHIFTS } from '../../kit/icons/basic.ts';
import { ARROW, PADLOCK } from '../../kit/icons/board.ts';
import { learnWords } from '../../locales/en/learn.ts';
import { Badged, Disguised, Gap } from '../pictures.tsx';
import type { Tutorial } from '../tutorial.ts';
import { RUMMY_SCRIPT, type RummyTopic, TWIST_SCRIPT } from './rummy-script.ts';
import type { Script, Step } from './script.ts';
import { teachBoard } from './teach.ts';
import { boardTutorial } from './tutorial.tsx';

export const openTutorial = (): Promise<Tutorial> => teachRummy(RUMMY_SCRIPT);

export const openTwistTutorial = (): Promise<Tutorial> => teachRummy(TWIST_SCRIPT);

async function teachRummy(script: Script<RummyTopic>): Promise<Tutorial> {
  const isCounted = (): boolean => pointsToCome.peek() === null;
  return boardTutorial(await teachBoard('rummy', script, { isReady: isCounted }), {
    steps: script.steps,
    explain: (step) => ({ picture: pictureOf(step), caption: learnWords.value.captions[step.topic] }),
    Standing: RummyStanding,
    Overlay: Count,
  });
}

function pictureOf({ topic, tiles = [] }: Step<RummyTopic>): ComponentChildren {
  const cards = <CardRow faces={tiles} />;
  switch (topic) {
    case 'trace':
      return cards;
    case 'rubOut':
      return [cards, <Badged key="slip" face="KC" sign={CLOSE} />];
    case 'shift':
      return (
        <>
          <InlineCard face="8C" />
          <Icon path={ARROW} />
          <Gap />
        </>
      );
    case 'standIn':
      return tiles.map((face) =>
        face === '**' ? <Disguised key={face} face={face} as="9H" /> : <InlineCard key={face} face={face} />,
      );
    case 'lock':
      return (
        <span class="hop">
          <Gap />
          <Badged face="TS" sign={PADLOCK} />
          <InlineCard face="7S" />
        </span>
      );
    case 'flush':
      return (
        <>
          <CardRow faces={['7S', '6S', '5S']} />
          <b>×2</b>
        </>
      );
    case 'stack':
      return (
        <>
          <CardRow faces={['x2', 'x3']} />
          <b>= ×6</b>
        </>
      );
    case 'price':
      return (
        <>
          <Icon path={SHIFTS} />
          <b>= 8</b>
        </>
      );
  }
}
