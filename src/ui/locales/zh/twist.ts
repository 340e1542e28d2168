import type { twist as english } from '../en/twist.ts';
import { number } from '../language.ts';

export const twist: typeof english = {
  names: {
    six: '六次滑动',
    sets: '只收刻子',
    rocks: '岩石',
    three: '三个组合',
    rows: '只滑行',
    flush: '只收同花',
    thrift: '节俭',
  },
  rules: {
    six: '只能滑动六次，每次都要想好。',
    sets: '只能收刻子：点数相同的牌。',
    rocks: '二十块岩石不能移动，也不得分。',
    three: '收下第三个组合，游戏即结束。',
    rows: '只有行能滑动，列不能。',
    flush: '只能收含三张同花色的顺子。',
    thrift: '每剩一次滑动得100分。',
  },

  about: (name) => `${name}：规则和奖牌目标`,
  budget: (count) => `${number(count)}次滑动`,
  eachPays: (pay) => `每剩一次滑动得${number(pay)}分。`,
  everyDay: '每天都适用',
  highestGold: '金格不连乘：每个组合只算最高的金格。',
  twoStandIns: '每个组合最多两张百搭。',

  prompts: {
    sets: '连出刻子，或滑动行列。',
    flushes: '连出含三张同花色的顺子，或滑动行列。',
    rows: '连出顺子或刻子，或滑动一行。',
    slideLine: '暂时无牌可收，请滑动行列。',
    slideRow: '暂时无牌可收，请滑动一行。',
    noShifts: '滑动已用完，但还有组合可连。',
    lastMeld: '再收一个组合，游戏即结束。',
    thrift: (pay, total) => `滑动一次花${number(pay)}分。现在结束得${number(total)}分。`,
  },
  slots: (banked, most) => `已收组合：${number(banked)}个，共${number(most)}个。`,

  spendsGold: '会用掉金格。',
  costsMore: (cost) => `滑动要花${number(cost)}分，得不偿失。`,

  nothingInTwoShifts: '两次滑动内凑不出能收的组合。',
  nothingInLastShift: '最后一次滑动凑不出能收的组合。',
};
