import type { twist as english } from '../en/twist.ts';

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
};
