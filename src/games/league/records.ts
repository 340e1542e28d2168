import * as v from 'valibot';
import { unpackGame } from '../link/fields.ts';
import { cleanNickname, isSenderId } from '../link/sender.ts';
import type { SharedGame } from '../link/types.ts';
import { CountSchema, DaySchema } from '../schemas.ts';

// What the league keeps, and how two copies of a record become one without losing a game.

const SenderIdSchema = v.pipe(v.string(), v.check(isSenderId));
export const NicknameSchema = v.pipe(v.string(), v.transform(cleanNickname));

/** How the player's own links are signed. */
export const OwnSenderSchema = v.object({
  id: SenderIdSchema,
  nickname: NicknameSchema,
  /** Ids that the player has used on other devices, whose links are no friend's. */
  otherIds: v.array(SenderIdSchema),
});

export const FriendSchema = v.object({
  id: SenderIdSchema,
  /** Their own choice, and the day of the link that gave it. */
  nickname: NicknameSchema,
  nicknameDay: DaySchema,
  /** The player's name for them, which comes before the nickname. Empty for none. */
  name: NicknameSchema,
  /** When their first link was filed, in milliseconds. */
  added: CountSchema,
});

/** No score and no medal is kept, so none can be forged. */
export const FriendsDaySchema = v.object({
  friend: SenderIdSchema,
  day: DaySchema,
  /** Packed as in a link, in the order filed. */
  games: v.array(v.string()),
});

export type OwnSender = v.InferOutput<typeof OwnSenderSchema>;
export type Friend = v.InferOutput<typeof FriendSchema>;
export type FriendsDay = v.InferOutput<typeof FriendsDaySchema>;

export const isOwnId = ({ id, otherIds }: OwnSender, senderId: string): boolean =>
  senderId === id || otherIds.includes(senderId);

export function joinSenders(ours: OwnSender, theirs: OwnSender): OwnSender {
  const [, ...otherIds] = new Set([ours.id, ...ours.otherIds, theirs.id, ...theirs.otherIds]);
  return { id: ours.id, nickname: ours.nickname || theirs.nickname, otherIds };
}

/** The later nickname stands. Otherwise `ours` does, where it says anything. */
export function joinFriends(ours: Friend, theirs: Friend): Friend {
  const isTheirsLater = theirs.nickname !== '' && theirs.nicknameDay > ours.nicknameDay;
  const { nickname, nicknameDay } = isTheirsLater || ours.nickname === '' ? theirs : ours;
  const added = Math.min(ours.added, theirs.added);
  return { id: ours.id, nickname, nicknameDay, name: ours.name || theirs.name, added };
}

export const joinDays = (ours: FriendsDay, theirs: FriendsDay): FriendsDay => ({
  ...ours,
  games: [...new Set([...ours.games, ...theirs.games])],
});

/** The first that was filed of each game, as only a day's first finish is a result. */
export function countedGames({ day, games }: FriendsDay): SharedGame[] {
  const readable = games.map((packed) => unpackGame(packed, day)).filter((each) => typeof each === 'object');
  return readable.filter((shared) => shared === readable.find(({ game }) => game === shared.game));
}
