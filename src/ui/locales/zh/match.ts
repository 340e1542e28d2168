import type { match as english } from '../en/match.ts';
import { number } from '../language.ts';
import { points } from './grammar.ts';

export const match: typeof english = {
  play: '开始',
  opponent: '对手',
  more: '更多',
  seats: '座位',
  person: '真人',
  seatName: (seat) => `${number(seat)}号座的名字`,
  seatKind: (seat) => `谁坐${number(seat)}号座`,
  removeSeat: (seat) => `移除${number(seat)}号座`,
  addSeat: '添加座位',
  sharing: '多人共用本设备。每手牌都盖着，等本人来看。',
  rules: '规则',
  rulesWhy: { classic: '有一组纯顺即可亮牌。', club: '两副牌。亮牌需要两组顺子，其中一组是纯顺。' },
  format: '赛制',
  dealsWhy: '总分最低者获胜。',
  poolWhy: (limit) => `满${points(limit)}即淘汰，留到最后者获胜。`,
  rejoining: '重新加入',
  rejoiningWhy: '只要还有至少两人在局且无人接近上限，出局的人可以回来一次。',
  rematch: '再战一场',
};
