import type { limits as english } from '../en/limits.ts';
import { number } from '../language.ts';

export const limits: typeof english = {
  refusals: {
    'only-rows-slide': '只有行可以滑动。',
    'only-sets-bank': '只能收刻子。',
    'only-flushes-bank': '只能收含三张同花色的顺子。',
  },
  rock: '岩石不能连入组合。',
  lengths: '计分：四格×1.5，五格×2，六格及以上×3。',
  flush: '顺子含三张同花色×2。',
  standIn: '百搭算7点。',
  mostStandIns: (count) => `每个组合最多${number(count)}张百搭。`,
  highestGold: '每个组合只算最高的金格。',
  askLastMeld: '收下最后一个组合？',
  endsTheGame: '收下后本局即告结束。',
  bankAndFinish: '收牌并结束',
};
