import type { link as english } from '../en/link.ts';

export const link: typeof english = {
  pasteHere: '粘贴链接、消息或整段聊天记录',
  open: '打开',
  joinTable: '打开牌桌邀请',
  title: '朋友的牌局',
  accept: '玩这一局',
  watch: '看回放',
  spoiler: '这会剧透牌局',
  spoilerWhy: '你还没完成这一天的游戏。',
  otherOpponent: '这局里对手的打法与你将遇到的不同。',
  faults: {
    'no-link': '这段文字里没有分享的牌局。',
    'cut-off': '链接不完整。请完整复制，或请对方重发。',
    altered: '链接被改动过。请对方重发。',
    newer: '此链接需要新版 ShiftRummy。请更新后重试。',
    'too-long': '内容太长，不会是链接。',
    'too-much': '一次粘贴的内容太多，请分几次粘贴。',
  },
};
