import type { coach as english } from '../en/coach.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const coach: typeof english = {
  coach: '教练',
  moves: {
    closed: '从暗牌堆摸牌。',
    open: '拿这张明牌。',
    drop: '弃局。',
    discard: '打出这张牌。',
    declare: '扣下这张牌，然后亮牌。',
  },
  dropWhy: (expected) => `打下去预计要罚约${points(expected)}。`,
  reasons: {
    wins: '它能凑齐手牌。',
    joker: '百搭放哪里都行。',
    melds: '它能进这一组：',
    replaces: '它比这张更有用：',
    completes: '来其中任何一张就能凑齐：',
    betterChance: '这样机会更大。',
    leastNeeded: '这张最用不上。',
    allMelds: '其余的牌都已成组：',
  },
  lookFor: '留意：',
  looseWhy: (count) => `它和别的牌都不搭，还要算${points(count)}。`,
  saferWhy: (card, name) => `它比${card}安全，因为${name}拿过：`,
  adviceTaken: (count) => `已请教${number(count)}次`,
  showMe: '指给我看',
  seen: '记牌器',
  places: { unseen: '未出现', inHand: '在你手里', withOthers: '被别人拿走', gone: '已打出或翻出' },
  starter: '第一张明牌',
  threw: '打出',
  took: '拿走',
};
