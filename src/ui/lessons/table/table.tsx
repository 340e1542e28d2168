import type { JSX } from 'preact';
import { CardRow, InlineCard } from '../../kit/cards/cards.tsx';
import { faceName } from '../../kit/cards/faces.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK } from '../../kit/icons/basic.ts';
import { ARROW } from '../../kit/icons/board.ts';
import { DISCARD, TROPHY } from '../../kit/icons/table.ts';
import { HomeButton } from '../../kit/page/page.tsx';
import { learnWords } from '../../locales/en/learn.ts';
import { tableWords } from '../../locales/en/table.ts';
import { KIND_ICONS } from '../../table/cards/melds.tsx';
import { Table } from '../../table/play/table.tsx';
import { Disguised } from '../pictures.tsx';
import type { Tutorial } from '../tutorial.ts';
import { STEPS, type Step } from './script.ts';
import { teachTable } from './teach.ts';

export async function openTutorial(): Promise<Tutorial> {
  const { walkthrough, game } = await teachTable();
  return {
    walkthrough,
    close: game.close,
    lessons: () =>
      STEPS.map((step) => ({
        topic: step.topic,
        picture: pictureOf(step),
        caption: captionFor(step),
        directions: directionsFor(step),
        targets: () => targetsFor(step),
        confirms: step.action === 'declare',
      })),
    Stage: ({ title, skip, card }) => (
      <Table session={game}>
        <HomeButton />
        {title}
        {skip}
        {card}
      </Table>
    ),
  };
}

function captionFor({ topic }: Step): string {
  const { captions } = learnWords.value;
  return topic === 'declare' ? captions.declare(tableWords.value.submit) : captions[topic];
}

function targetsFor({ action, card, makes }: Step): string[] {
  const held = `[data-card="${card}"]`;
  const meld = `[data-card="${makes?.cards.findLast((each) => each !== card)}"]`;
  const pile = (name: string): string => `[data-pile=${name}]`;
  return {
    closed: [pile('closed')],
    open: [pile('open'), meld],
    regroup: [held, meld],
    discard: [held, pile('open')],
    putAside: [held, pile('aside')],
    declare: ['.actions .primary'],
  }[action];
}

function directionsFor({ action, card, makes }: Step): string {
  const { directions } = learnWords.value;
  const name = faceName(card);
  return {
    closed: directions.closed,
    open: directions.open,
    regroup: directions.group(name, (makes?.group ?? 0) + 1),
    discard: directions.discard(name),
    putAside: directions.aside(name),
    declare: directions.confirm(tableWords.value.submit),
  }[action];
}

function pictureOf({ topic, card, makes }: Step): JSX.Element {
  switch (topic) {
    case 'draw':
      return (
        <>
          <span class="inline-card back" />
          <Icon path={ARROW} />
          <InlineCard face={card} />
        </>
      );
    case 'joker':
      return (
        <>
          <InlineCard face="7D" />
          <Disguised face={card} as="8D" />
          <InlineCard face="9D" />
        </>
      );
    case 'group':
    case 'pure':
      return (
        <>
          <CardRow faces={makes?.cards ?? []} />
          <Icon path={KIND_ICONS[topic === 'pure' ? 'pure' : 'set']} />
        </>
      );
    case 'declare':
      return (
        <>
          <Icon path={CHECK} />
          <Icon path={ARROW} />
          <Icon path={TROPHY} />
        </>
      );
    default:
      return (
        <>
          <InlineCard face={card} />
          <Icon path={ARROW} />
          <Icon path={topic === 'aside' ? TROPHY : DISCARD} />
        </>
      );
  }
}
