import type { deadEnd as english } from '../en/dead-end.ts';

export const deadEnd: typeof english = {
  noSuchPage: '没有这个页面',
  noSuchPageWhy: 'ShiftRummy 里没有这个地址，它可能不完整。',
  noSuchDeal: '没有这个牌局',
  noSuchDealWhy: '牌局编号是 2026-01-01 起的日期，或以字母开头、由 a–z、0–9 和 - 组成的最多24个字符。',
  notYet: '尚未发牌',
  notYetWhy: '这一局到当天才开放。',
};
