import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'A', J: 'J', Q: 'Q', K: 'K' },
  suits: { S: '黑桃', H: '红桃', D: '方块', C: '梅花' },
  card: (rank, suit) => `${suit}${rank}`,
  others: { '**': '星星', x2: '2倍金格', x3: '3倍金格', JK: '王牌' },
};
