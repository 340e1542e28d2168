import * as v from 'valibot';
import { idKind } from '../../engine/cards/notation.ts';
import { canonical } from '../../games/canonical.ts';
import { checksum } from '../../games/checksum.ts';
import { ClearingSchema } from '../../games/course.ts';
import {
  FriendSchema,
  FriendsDaySchema,
  NicknameSchema,
  OwnSenderSchema,
} from '../../games/league/records.ts';
import { ResultSchema } from '../../games/registry.ts';
import { CountSchema, DaySchema, MovesSchema, SlotSchema } from '../../games/schemas.ts';
import { GAME_NAMES } from '../../games/types.ts';
import { inOldestVersion } from './version.ts';

const VERSIONS = [1, 2];

const LARGEST_FILE_BYTES = 50_000_000;

export const SavedGameSchema = v.object({
  slot: SlotSchema,
  begun: DaySchema,
  hints: CountSchema,
  // The first release passes over a field that it does not know, so this one needs no new version.
  hinted: v.fallback(v.optional(v.array(v.string())), undefined),
  play: v.looseObject({ moves: MovesSchema }),
});

export const ChallengeSchema = v.object({
  game: v.picklist(GAME_NAMES),
  id: v.pipe(
    v.string(),
    v.check((id) => idKind(id) !== null),
  ),
  tight: v.boolean(),
  club: v.optional(v.literal(true)),
  moves: MovesSchema,
  score: CountSchema,
  friend: v.optional(NicknameSchema),
});

const ContentsSchema = v.object({
  settings: v.record(v.string(), v.unknown()),
  results: v.array(ResultSchema),
  saves: v.array(SavedGameSchema),
  challenges: v.array(ChallengeSchema),
  course: v.optional(v.array(ClearingSchema), () => []),
  sender: v.optional(OwnSenderSchema),
  friends: v.optional(v.array(FriendSchema), () => []),
  league: v.optional(v.array(FriendsDaySchema), () => []),
  aside: v.array(v.object({ key: v.string(), record: v.unknown() })),
});

export type SavedGame = v.InferOutput<typeof SavedGameSchema>;
export type Contents = v.InferOutput<typeof ContentsSchema>;

export interface Backup extends Contents {
  /** Whether a checksum shows that the file is just as the app wrote it. */
  readonly sealed: boolean;
}

type BackupFault = 'too-large' | 'not-json' | 'not-a-backup' | 'newer' | 'altered' | 'bad-field' | 'bad-game';

/** Why a file was refused. The message is the place in the file, where there is one. */
export class BackupRefusal extends Error {
  readonly fault: BackupFault;

  constructor(fault: BackupFault, place = '') {
    super(place);
    this.fault = fault;
  }
}

export function writeBackup(contents: Contents, now = new Date()): string {
  const { version, written } = inOldestVersion(contents);
  const head = { app: 'shiftrummy', version, exported: now.toISOString() };
  return JSON.stringify({ ...head, checksum: checksum(canonical(written)), ...written });
}

/** Checks all that can be checked without the engine, and throws a `BackupRefusal` at the first fault. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_FILE_BYTES) throw new BackupRefusal('too-large');
  const data = await new Response(file).json().catch(() => {
    throw new BackupRefusal('not-json');
  });
  if (data?.app !== 'shiftrummy') throw new BackupRefusal('not-a-backup');
  const { app: _app, exported: _exported, version, checksum: seal, ...contents } = data;
  if (version > Math.max(...VERSIONS)) throw new BackupRefusal('newer');
  if (!VERSIONS.includes(version)) throw new BackupRefusal('bad-field', 'version');

  const { success, output, issues } = v.safeParse(ContentsSchema, contents, { abortEarly: true });
  if (!success) throw new BackupRefusal('bad-field', v.getDotPath(issues[0]) ?? '');
  const sealed = seal !== undefined;
  if (sealed && seal !== checksum(canonical(contents))) throw new BackupRefusal('altered');
  return { ...output, sealed };
}
