import type { medals as english } from '../en/medals.ts';

export const medals: typeof english = {
  bronze: 'कांस्य पदक',
  silver: 'रजत पदक',
  gold: 'स्वर्ण पदक',
  crown: 'ताज',
};
