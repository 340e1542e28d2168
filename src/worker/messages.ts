// Both ends of a call to the worker. Comlink would do, but at both ends it weighs 3 kB, before the first move.

interface Question {
  readonly id: number;
  readonly parameters: readonly unknown[];
}

interface Reply {
  readonly id: number;
  readonly answer?: unknown;
  /** Sent as its fields, since a cloned error loses its name. */
  readonly error?: Pick<Error, 'name' | 'message' | 'stack'>;
}

/** A worker as the page sees it, or the page as the worker sees it. */
interface Endpoint {
  postMessage(message: Question | Reply, options?: StructuredSerializeOptions): void;
  addEventListener(
    type: 'message',
    listener: (event: MessageEvent) => void,
    options?: AddEventListenerOptions,
  ): void;
}

/** In the worker: answers the page's questions with `call`. */
export function serve(page: Endpoint, call: (...parameters: never[]) => unknown): void {
  page.addEventListener('message', async ({ data: { id, parameters } }: MessageEvent<Question>) => {
    try {
      page.postMessage({ id, answer: await call(...(parameters as never[])) });
    } catch (error) {
      const { name, message, stack } = error as Error;
      page.postMessage({ id, error: { name, message, stack } });
    }
  });
}

let questionsAsked = 0;

/** In the page: puts one question to a worker. A port among the parameters is handed over. */
export function callWorker(worker: Endpoint, parameters: readonly unknown[]): Promise<unknown> {
  const id = ++questionsAsked;
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    function hear({ data: reply }: MessageEvent<Reply>): void {
      if (reply.id !== id) return;
      listening.abort();
      if (reply.error) reject(Object.assign(new Error(), reply.error));
      else resolve(reply.answer);
    }
    worker.addEventListener('message', hear, listening);
    const transfer = parameters.filter((parameter) => parameter instanceof MessagePort);
    worker.postMessage({ id, parameters }, { transfer });
  });
}
