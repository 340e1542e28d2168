import { useEffect } from 'preact/hooks';
import type { ResultIndex } from '../../daily/result-index.ts';

/** Works out the medals that table results lack, for as long as a screen shows them. A game is never slowed by it. */
export function useTableMedals(index: ResultIndex | undefined): void {
  const hasUnjudged = index?.table.some(({ accuracy }) => accuracy === undefined);
  useEffect(() => {
    if (!hasUnjudged) return undefined;
    const leaving = new AbortController();
    import('../games/table-award.ts')
      .then(({ gradeStoredResults }) => gradeStoredResults(leaving.signal))
      .catch(console.warn);
    return () => leaving.abort();
  }, [hasUnjudged]);
}
