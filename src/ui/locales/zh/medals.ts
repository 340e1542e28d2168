import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = { bronze: '铜牌', silver: '银牌', gold: '金牌', crown: '皇冠' };
