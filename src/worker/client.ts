import { callWorker } from './messages.ts';
import type { call, Module, ModuleName } from './modules.ts';

/** A worker module's functions, as the page calls them. */
type Asynchronous<Functions> = {
  readonly [Name in keyof Functions]: Functions[Name] extends (
    ...parameters: infer Parameters
  ) => infer Answer
    ? (...parameters: Parameters) => Promise<Awaited<Answer>>
    : never;
};

export interface Thread {
  readonly worker: Worker;
  readonly call: typeof call;
  /** The modules that have answered, and so are known to have loaded. */
  readonly loaded: Set<ModuleName>;
}

const ANSWER_DEADLINE_MS = 2500;
const LOADING_DEADLINE_MS = 15_000;
const ATTEMPTS = 4;

let thread: Thread | undefined;

let waitIfOffline = async (): Promise<boolean> => false;

/** Gives the calls a way to sit out a lost connection. `wait` answers whether there was one. */
export function whenWorkerFailsToLoad(wait: typeof waitIfOffline): void {
  waitIfOffline = wait;
}

export function startThread(): Thread {
  const worker = new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
  return { worker, call: (...parameters) => callWorker(worker, parameters), loaded: new Set() };
}

/** Whether the engine itself threw, as it does for a record that does not replay. */
export const isEngineError = (error: unknown): boolean => (error as Error).name === 'EngineError';

/** The calls of one of the worker's modules: `await engine('board').open(play)`. */
export function engine<Name extends ModuleName>(module: Name): Asynchronous<Module<Name>> {
  return new Proxy({} as Asynchronous<Module<Name>>, {
    get:
      (_, name: string) =>
      (...parameters: unknown[]) =>
        ask(module, name, parameters),
  });
}

/** A dead worker raises no event, so a call that misses its deadline is put to a new one. */
async function ask(module: ModuleName, name: string, parameters: unknown[], attempt = 1): Promise<unknown> {
  thread ??= startThread();
  const asked = thread;
  const listening = new AbortController();
  let timer: number | undefined;
  const deadline = new Promise((_, reject) => {
    const wait = asked.loaded.has(module) ? ANSWER_DEADLINE_MS : LOADING_DEADLINE_MS;
    timer = self.setTimeout(() => reject(new Error(`The engine did not answer ${module}.${name}.`)), wait);
    asked.worker.addEventListener('error', () => reject(new Error('The engine did not start.')), listening);
  });
  try {
    const answer = await Promise.race([asked.call(module, name, ...parameters), deadline]);
    asked.loaded.add(module);
    return answer;
  } catch (error) {
    if (isEngineError(error)) throw error;
    asked.worker.terminate();
    if (thread === asked) thread = undefined;
    if (!asked.loaded.has(module) && (await waitIfOffline())) return ask(module, name, parameters);
    if (attempt === ATTEMPTS) throw error;
    return ask(module, name, parameters, attempt + 1);
  } finally {
    clearTimeout(timer);
    listening.abort();
  }
}
