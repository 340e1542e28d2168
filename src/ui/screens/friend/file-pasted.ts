import { slotFor } from '../../../daily/calendar.ts';
import type { FoundLink } from '../../../games/link/read.ts';
import type { Link, LinkFault, SharedGame } from '../../../games/link/types.ts';
import { byDeal } from '../../../games/record.ts';
import type { Day } from '../../../games/types.ts';
import { type Filing, fileLinks } from '../../../store/league/filing.ts';
import { judgeRecord } from '../../games/referee.ts';

/** What became of a game, or else of a whole link that could not be read. */
export type Fate = Filing | 'future' | 'broken' | 'newer';

export interface PasteReport {
  readonly fates: readonly Fate[];
  /** The last day that any of the links is for. */
  readonly lastDay: Day | undefined;
}

const isFuture = ({ game, id }: SharedGame): boolean => slotFor(game, id, false) === 'future';

/** The games that are illegal or unfinished. */
async function unreplayableOf(links: readonly Link[], onProgress: (share: number) => void) {
  const games = links.flatMap((link) => link.games).sort(byDeal);
  const unreplayable = new Set<SharedGame>();
  for (const [done, shared] of games.entries()) {
    if (typeof (await judgeRecord(shared)) === 'string') unreplayable.add(shared);
    onProgress((done + 1) / games.length);
  }
  return unreplayable;
}

/** Replays and files all that was found in a text. A link that is quoted again counts once. */
export async function filePasted(
  found: readonly (FoundLink | LinkFault)[],
  onProgress: (share: number) => void,
): Promise<PasteReport> {
  const faults = found.filter((each) => typeof each === 'string');
  const readable = found.filter((each) => typeof each === 'object');
  const links = [...new Map(readable.map((link) => [link.route, link])).values()];
  const dealt = links.filter(({ games }) => !games.some(isFuture));
  const unreplayable = await unreplayableOf(dealt, onProgress);
  const sound = dealt.filter(({ games }) => !games.some((shared) => unreplayable.has(shared)));

  const fates: Fate[] = [
    ...(await fileLinks(sound)),
    ...links.flatMap(({ games }) => games.filter(isFuture)).map((): Fate => 'future'),
    ...dealt.filter((link) => !sound.includes(link)).map((): Fate => 'broken'),
    ...faults.map((fault) => (fault === 'newer' ? fault : 'broken')),
  ];
  const days = sound.filter(({ sender, practice }) => sender && !practice).map(({ id }) => id);
  return { fates, lastDay: days.sort().at(-1) };
}
