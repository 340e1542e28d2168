// A static import of anything but Comlink would make lazy chunks import this entry, and WebKit would then
// run every call twice.
import { expose } from 'comlink';

type Module = Record<string, (...parameters: unknown[]) => unknown>;

const modules = import.meta.glob<Module>(['./*.ts', '!./entry.ts', '!./*client.ts']);

async function call(module: string, name: string, ...parameters: unknown[]): Promise<unknown> {
  const functions = await modules[`./${module}.ts`]?.();
  try {
    return await functions?.[name]?.(...parameters);
  } catch (error) {
    // Named apart from a failure to load, because asking again would not help.
    throw Object.assign(error as Error, { name: 'EngineError' });
  }
}

export type Call = typeof call;

expose(call);
