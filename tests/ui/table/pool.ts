import { freshTablePlay, type TablePlay } from '../../../src/games/table-play.ts';

/** A pool of three people in which seat 0 has just gone out on 120, and may come back on 41. */
export const POOL_WITH_OFFER: TablePlay = {
  ...freshTablePlay('cli'),
  format: 'pool-101',
  players: 3,
  rejoining: true,
  seats: ['Asha', 'Bela', 'Chen'].map((name) => ({ name, level: null })),
  moves: 'c 4H x c TH x n c TH x c 4H c 2D x n c 6C c AC x c 5C x'.split(' '),
};
