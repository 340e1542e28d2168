import { LoadError } from './connection.ts';

/** By address. The page's own are here from the start: added again, they would override those that came after. */
const styleSheets = new Map<string, Promise<unknown>>(
  [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')].map(({ href }) => [
    href,
    Promise.resolve(),
  ]),
);

function addStyleSheet(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  const loading = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      // Forgotten, so that the next import asks for it again.
      styleSheets.delete(href);
      link.remove();
      reject(href);
    };
  });
  styleSheets.set(href, loading);
  document.head.append(link);
  return loading;
}

/**
 * The build wraps every `import()` of the page in this, in place of Vite's larger helper: see vite.config.ts.
 * It loads the chunk's style sheets first, and throws a `LoadError` for whatever does not arrive.
 */
export async function loadChunk<Chunk>(
  importChunk: () => Promise<Chunk>,
  sheetPaths: readonly string[] = [],
  importerUrl?: string,
): Promise<Chunk> {
  try {
    const hrefs = sheetPaths.map((path) => new URL(path, importerUrl).href);
    await Promise.all(hrefs.map((href) => styleSheets.get(href) ?? addStyleSheet(href)));
    return await importChunk();
  } catch (cause) {
    throw new LoadError(`Part of the app did not load: ${cause}`, { cause });
  }
}
