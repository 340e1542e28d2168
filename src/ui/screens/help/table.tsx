import type { JSX } from 'preact';
import { Canvas, type Painter } from '../../kit/canvas/canvas.tsx';
import { paintFace } from '../../kit/cards/card-art.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { CLOSE, HOME } from '../../kit/icons/basic.ts';
import { EYE } from '../../kit/icons/pages.ts';
import { TWO_PHONES } from '../../kit/icons/phones.ts';
import {
  DISCARD,
  DRAW,
  DROP,
  GROUP,
  POOL,
  REJOIN,
  REPLAY,
  TROPHY,
  tallyMarks,
} from '../../kit/icons/table.ts';
import { dailyRulesWords } from '../../locales/en/daily-rules.ts';
import { matchWords } from '../../locales/en/match.ts';
import { phonesIntroWords } from '../../locales/en/phones-intro.ts';
import { tableHelpWords } from '../../locales/en/table-help.ts';
import { verdictWords } from '../../locales/en/verdict.ts';
import { Melds, SmallCards } from '../../table/cards/melds.tsx';
import { formatName } from '../../table/session/names.ts';
import { entriesOf, Shortcuts, Topic } from './parts.tsx';
import { DECLARATION, JOKERS, LOSING_HAND, MELDS, TIPS } from './table-examples.ts';

const KEYS = {
  draw: ['C', 'O'],
  cards: ['← →'],
  groups: ['↑ ↓'],
  select: ['Space', 'Esc'],
  move: ['Shift', '← →'],
  group: ['G'],
  sort: ['S', 'R', 'B'],
  discard: ['D'],
};

const point = (icon: string, text: string): JSX.Element => (
  <p class="pictured">
    <Icon path={icon} />
    {text}
  </p>
);

/** The card as the table paints it, which is in hundredths of its width. */
const paintJoker: Painter = (brush) => {
  brush.context.scale(brush.width / 100, brush.width / 100);
  paintFace(brush, 'JK', true);
  return false;
};

/** The rules of the 13-card table and the basics of good play, in pictures. */
export default function TableHelp(): JSX.Element {
  const words = tableHelpWords.value;
  const verdict = verdictWords.value;
  const match = matchWords.value;
  const phones = phonesIntroWords.value;
  return (
    <>
      <p class="goal">{words.goal}</p>
      <Topic title={words.turn}>
        {point(DRAW, words.draw)}
        {point(DISCARD, words.discard)}
        {point(GROUP, words.group)}
      </Topic>
      <Topic title={words.melds}>
        <p class="pictured">
          <span class="printed-joker">
            <Canvas paint={paintJoker} />
          </span>
          <SmallCards cards={['JK']} />
          {words.printed}
        </p>
        <p class="pictured">
          <SmallCards cards={['8S']} jokers={JOKERS} />
          {words.wild}
        </p>
        {MELDS.map((group) => (
          <div key={group.kind} class="pictured">
            <Melds uncounted groups={[group]} jokers={JOKERS} />
            {words.examples[group.kind]}
          </div>
        ))}
      </Topic>
      <Topic title={words.declaring}>
        {point(TROPHY, words.declare)}
        <Melds groups={DECLARATION} jokers={JOKERS} />
        {point(CLOSE, words.invalid)}
      </Topic>
      <Topic title={words.points}>
        <p>{words.counted}</p>
        <Melds groups={LOSING_HAND} jokers={JOKERS} />
        {point(DROP, words.drops)}
      </Topic>
      <Topic title={words.goodPlay}>
        {entriesOf(TIPS).map(([name, cards]) => (
          <p key={name} class="pictured">
            <SmallCards cards={cards} jokers={JOKERS} />
            {words.tips[name]}
          </p>
        ))}
      </Topic>
      <Topic title={verdict.title}>
        <p class="pictured">
          <span>
            <MedalBadge medal="gold" />
          </span>
          {verdict.explained}
        </p>
        {point(DROP, verdict.dropWarning)}
        {point(REPLAY, words.replay)}
      </Topic>
      <Topic title={match.format}>
        {point(tallyMarks(3), `${formatName('deals-3')}: ${match.dealsWhy}`)}
        {point(POOL, `${formatName('pool-101')}: ${match.poolWhy(101)}`)}
        {point(REJOIN, `${match.rejoining}: ${match.rejoiningWhy}`)}
      </Topic>
      <Topic title={words.club}>
        <p>{dailyRulesWords.value.whereToChoose}</p>
        {Object.values(words.clubRules).map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </Topic>
      <Topic title={phones.title}>
        {point(TWO_PHONES, phones.help.invite)}
        {point(HOME, phones.help.away)}
        {point(EYE, phones.help.trust)}
      </Topic>
      <Topic title={words.keyboard}>
        <Shortcuts keys={KEYS} names={words.keys} />
      </Topic>
    </>
  );
}
