import './shared-row.css';
import type { ComponentChildren, JSX } from 'preact';
import type { GameName, Medal } from '../../../games/types.ts';
import { GAME_UI } from '../../games/registry.ts';
import { PlayTag } from '../../history/standing.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { shellWords } from '../../locales/en/shell.ts';

interface SharedRowProps {
  readonly game: GameName;
  readonly medal: Medal | undefined;
  readonly href: string;
  /** Whether to invite the player to the same deal. */
  readonly isToPlay?: boolean;
  /** How it went. */
  readonly children: ComponentChildren;
}

/** One game in a list of somebody's games. */
export function SharedRow({ game, medal, href, isToPlay, children }: SharedRowProps): JSX.Element {
  const { icon, hue } = GAME_UI[game];
  return (
    <a class="shared-row" href={href} style={{ '--hue': hue }}>
      <Icon path={icon} />
      <div>
        <strong>{shellWords.value.games[game]}</strong>
        {children}
      </div>
      <span class="row-end">
        {medal && <MedalBadge medal={medal} />}
        {isToPlay && <PlayTag isBegun={false} isNext />}
      </span>
    </a>
  );
}
