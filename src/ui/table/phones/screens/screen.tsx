import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hash, parseRoute, type ScreenProps } from '../../../kit/page/navigation.ts';
import { JoinPage } from './join.tsx';
import { NewTablePage } from './new-table.tsx';
import { StoredTablePage } from './stored-table.tsx';

/** `#/phones` opens a new table, `#/phones/ID` one that is stored, and `#/join/…` is an invitation. */
export default function PhonesScreen({ path: [id] }: ScreenProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt(attempt + 1);
  if (parseRoute(hash.peek()).screen === 'join') return <JoinPage />;
  if (id === undefined) return <NewTablePage key={attempt} onRetry={retry} />;
  return <StoredTablePage key={attempt} id={id} onRetry={retry} />;
}
