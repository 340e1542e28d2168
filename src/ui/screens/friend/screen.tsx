import type { JSX } from 'preact';
import { NotYetPage } from '../../games/not-yet.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { hash, type ScreenProps } from '../../kit/page/navigation.ts';
import { FriendsDayPage } from './day.tsx';
import { FriendsGamePage } from './game.tsx';
import { openLink } from './open-link.ts';
import { PastePage } from './paste.tsx';
import { useWatching } from './use-watching.ts';
import { Watch } from './watch.tsx';

/** `#/s` takes a pasted link, and `#/s/…` is one. */
export default function LinkScreen({ path }: ScreenProps): JSX.Element | null {
  const watching = useWatching();
  const opened = useLoaded(() => openLink(hash.peek()), []);
  if (path.length === 0) return <PastePage />;
  if (opened === undefined) return null;
  if (typeof opened === 'string') return <PastePage fault={opened} />;
  if ('future' in opened) return <NotYetPage {...opened.future} />;
  const [game, ...others] = opened.games;
  if (!game || others.length > 0) return <FriendsDayPage opened={opened} />;
  if (watching.isOn) return <Watch record={game.shared} name={opened.name} onClose={watching.stop} />;
  return <FriendsGamePage opened={opened} game={game} onWatch={watching.start} />;
}
