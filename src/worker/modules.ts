/** Every module that the page can call. Each loads on first use, and its exported functions are its calls. */
const MODULES = {
  board: () => import('./board.ts'),
  solver: () => import('./solver.ts'),
  table: () => import('./table.ts'),
  coach: () => import('./coach.ts'),
};

export type ModuleName = keyof typeof MODULES;

export type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;

/** A search is given a port to report its progress by, and takes it as a function. */
const portAsFunction = (parameter: unknown): unknown =>
  parameter instanceof MessagePort ? (share: number) => parameter.postMessage(share) : parameter;

/** Runs one call in the worker. */
export async function call(module: ModuleName, name: string, ...parameters: unknown[]): Promise<unknown> {
  const functions: Record<string, unknown> | undefined = await MODULES[module]?.();
  const called = functions?.[name];
  if (typeof called !== 'function') throw new Error(`The worker has no call ${module}.${name}.`);
  try {
    return await called(...parameters.map(portAsFunction));
  } catch (error) {
    // Named apart from a failure to load, because asking again would not help.
    throw Object.assign(error as Error, { name: 'EngineError' });
  }
}
