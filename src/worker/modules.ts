import type { Dealer } from '../engine/board/state.ts';
import type { BoardSetup, Mode } from '../engine/board/types.ts';

/** A game's rules come with its dealer, so no game waits for another's code. */
const DEALERS: Record<Mode, () => Promise<Dealer>> = {
  rummy: async () => (await import('./board-calls.ts')).dealRummy,
  maze: async () => (await import('../engine/maze/deal.ts')).dealMaze,
  twist: async () => (await import('../engine/twist/deal.ts')).dealTwist,
  mini: async () => (await import('../engine/mini/deal.ts')).dealMini,
};

/** The first parameter of a call about a board game, which says which game it is. */
type Subject = Pick<BoardSetup, 'mode'>;

/** Every module that the page can call. Each loads on first use, and its functions are its calls. */
const MODULES = {
  async board({ mode }: Subject) {
    const [{ boardCalls }, deal] = await Promise.all([import('./board-calls.ts'), DEALERS[mode]()]);
    return boardCalls(deal);
  },
  async solver({ mode }: Subject) {
    const [{ solverCalls }, deal] = await Promise.all([import('./solver-calls.ts'), DEALERS[mode]()]);
    return solverCalls(deal);
  },
  table: () => import('./table.ts'),
  dealer: () => import('./table-dealer.ts'),
  coach: () => import('./coach.ts'),
};

export type ModuleName = keyof typeof MODULES;

export type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;

/** A search is given a port to report its progress by, and takes it as a function. */
const portAsFunction = (parameter: unknown): unknown =>
  parameter instanceof MessagePort ? (share: number) => parameter.postMessage(share) : parameter;

/** Runs one call in the worker. */
export async function call(module: ModuleName, name: string, ...parameters: unknown[]): Promise<unknown> {
  const functions: Record<string, unknown> | undefined = await MODULES[module]?.(parameters[0] as Subject);
  const called = functions?.[name];
  if (typeof called !== 'function') throw new Error(`The worker has no call ${module}.${name}.`);
  try {
    return await called(...parameters.map(portAsFunction));
  } catch (error) {
    // Named apart from a failure to load, because asking again would not help.
    throw Object.assign(error as Error, { name: 'EngineError' });
  }
}
