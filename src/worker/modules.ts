/** Every module that the page can call. Each loads on first use, and its exported functions are its calls. */
const MODULES = {
  board: () => import('./board.ts'),
  solver: () => import('./solver.ts'),
  table: () => import('./table.ts'),
  coach: () => import('./coach.ts'),
};

export type ModuleName = keyof typeof MODULES;

export type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;

const isPort = (parameter: unknown): parameter is MessagePort => parameter instanceof MessagePort;

/** A search is given a port to report its progress by, and takes it as a function. */
async function withPortsAsFunctions(parameters: readonly unknown[]): Promise<readonly unknown[]> {
  if (!parameters.some(isPort)) return parameters;
  const { wrap } = await import('comlink');
  return parameters.map((parameter) => (isPort(parameter) ? wrap(parameter) : parameter));
}

/** Runs one call in the worker. */
export async function call(module: ModuleName, name: string, ...parameters: unknown[]): Promise<unknown> {
  const functions: Record<string, unknown> | undefined = await MODULES[module]?.();
  const called = functions?.[name];
  if (typeof called !== 'function') throw new Error(`The worker has no call ${module}.${name}.`);
  const given = await withPortsAsFunctions(parameters);
  try {
    return await called(...given);
  } catch (error) {
    // Named apart from a failure to load, because asking again would not help.
    throw Object.assign(error as Error, { name: 'EngineError' });
  }
}
