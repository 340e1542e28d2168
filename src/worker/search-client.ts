import type { OnProgress } from '../engine/solver/types.ts';
import { isEngineError, startThread } from './client.ts';
import type { Module, ModuleName } from './modules.ts';

type AnyFunction = (...parameters: never[]) => unknown;

type Call<In extends ModuleName, Name extends keyof Module<In>> = Extract<Module<In>[Name], AnyFunction>;

/** A search's parameters, less the last one if that is where it reports its progress. */
type Asked<Search extends AnyFunction> =
  Parameters<Search> extends [...infer Leading, OnProgress] ? Leading : Parameters<Search>;

export interface SearchOptions {
  readonly signal: AbortSignal;
  readonly onProgress: OnProgress;
}

/** A call to a function of one of the worker's modules, which gets a way to report progress after its parameters. */
interface Question {
  readonly module: ModuleName;
  readonly name: string;
  readonly parameters: readonly unknown[];
}

/** How long a search may go without reporting progress. Each new attempt waits that much longer. */
const SILENCE_MS = 10_000;
const ATTEMPTS = 3;

/**
 * Runs a long call in a worker of its own, which ends with it. So neither a move nor another search waits for it, and
 * cancelling stops it at once, however deep it is.
 */
export async function search<In extends ModuleName, Name extends keyof Module<In> & string>(
  module: In,
  name: Name,
  parameters: Asked<Call<In, Name>>,
  options: Partial<SearchOptions> = {},
): Promise<Awaited<ReturnType<Call<In, Name>>>> {
  const question = { module, name, parameters };
  for (let attempt = 1; ; attempt++) {
    options.signal?.throwIfAborted();
    try {
      return (await askNewWorker(question, options, attempt * SILENCE_MS)) as Awaited<
        ReturnType<Call<In, Name>>
      >;
    } catch (error) {
      if (attempt === ATTEMPTS || isEngineError(error)) throw error;
    }
  }
}

function askNewWorker(
  { module, name, parameters }: Question,
  { signal, onProgress }: Partial<SearchOptions>,
  patienceMs: number,
): Promise<unknown> {
  const { worker, call } = startThread();
  const reports = new MessageChannel();
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout>;

  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`The ${module} did not answer ${name}.`));
    function hear(share: number): void {
      // Reports travel by a channel of their own, so the last ones may be on their way when it is closed.
      if (listening.signal.aborted) return;
      clearTimeout(timer);
      timer = setTimeout(giveUp, patienceMs);
      onProgress?.(share);
    }
    signal?.addEventListener('abort', () => reject(signal.reason), listening);
    worker.addEventListener('error', giveUp, listening);
    hear(0);
    reports.port1.onmessage = ({ data }) => hear(data);
    call(module, name, ...parameters, reports.port2).then(resolve, reject);
  }).finally(() => {
    listening.abort();
    clearTimeout(timer);
    // Left open, it would keep its callback, and so a whole screen, alive after the worker has ended.
    reports.port1.close();
    worker.terminate();
  });
}
