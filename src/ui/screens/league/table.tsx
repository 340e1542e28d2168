import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BEST_MEDAL_FIRST, MEDAL_POINTS, standings } from '../../../daily/league.ts';
import { type Day, GAME_NAMES, type GameName } from '../../../games/types.ts';
import type { LeagueGame, LeaguePlayer } from '../../../store/league/week.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { PADLOCK } from '../../kit/icons/board.ts';
import { PODIUM } from '../../kit/icons/pages.ts';
import { homeWords } from '../../locales/en/home.ts';
import { leagueWords } from '../../locales/en/league.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { friendNames } from '../friend/names.ts';
import { PlayerDialog } from './player-dialog.tsx';
import { DayMedals, MedalTally, StandingRow } from './row.tsx';
import { useEndings } from './use-endings.ts';

interface WeekTableProps {
  readonly days: readonly Day[];
  readonly players: readonly LeaguePlayer[];
  /** A friend was renamed or removed. */
  readonly onChange: () => void;
}

/** Stands for the player where a friend has their id. */
const OWN_KEY = 'own';

const keyOf = ({ friend }: LeaguePlayer): string => friend?.id ?? OWN_KEY;

/** The week's ranking, overall or in one game. */
export function WeekTable({ days, players, onChange }: WeekTableProps): JSX.Element {
  const words = leagueWords.value;
  const [game, setGame] = useState<GameName>();
  const [openKey, setOpenKey] = useState<string>();
  const endings = useEndings(players);

  const names = friendNames(players.flatMap(({ friend }) => friend ?? []));
  const nameOf = (player: LeaguePlayer): string => names.get(keyOf(player)) ?? words.you;
  const gamesOf = ({ games }: LeaguePlayer): readonly LeagueGame[] =>
    game ? games.filter(({ shared }) => shared.game === game) : games;
  const ranked = standings(players, (player) =>
    gamesOf(player).flatMap((each) => endings.of(each)?.medal ?? []),
  );
  const hidesAny = players.flatMap(gamesOf).some(({ disclosure }) => disclosure === 'nothing');
  const open = players.find((player) => keyOf(player) === openKey);

  return (
    <>
      <GameTabs chosen={game} onChoose={setGame} />
      <ol class="standings" aria-busy={endings.share < 1}>
        {ranked.map((standing) => {
          const { player, tally } = standing;
          const games = gamesOf(player);
          return (
            <StandingRow
              key={keyOf(player)}
              standing={standing}
              name={nameOf(player)}
              onOpen={() => setOpenKey(keyOf(player))}
            >
              {game ? (
                <DayMedals days={days} games={games} endings={endings} />
              ) : (
                <MedalTally tally={tally} games={games} />
              )}
            </StandingRow>
          );
        })}
      </ol>
      {endings.share < 1 && (
        <label class="muted">
          {words.judging}
          <progress class="league-progress" value={endings.share} />
        </label>
      )}
      {endings.hasFailed && <Fault>{words.judgingFailed}</Fault>}
      {players.length === 1 && <p>{words.noFriends}</p>}
      {hidesAny && (
        <p class="league-note muted">
          <Icon path={PADLOCK} />
          {words.hiddenWhy}
        </p>
      )}
      <MedalValues />
      {open && (
        <PlayerDialog
          player={open}
          name={nameOf(open)}
          endings={endings}
          onChange={onChange}
          onClose={() => setOpenKey(undefined)}
        />
      )}
    </>
  );
}

interface GameTabsProps {
  /** None for the overall table. */
  readonly chosen: GameName | undefined;
  readonly onChoose: (game: GameName | undefined) => void;
}

function GameTabs({ chosen, onChoose }: GameTabsProps): JSX.Element {
  const nameOf = (game: GameName | undefined): string =>
    game ? shellWords.value.games[game] : leagueWords.value.overall;
  return (
    <fieldset class="league-tabs">
      <legend>{nameOf(chosen)}</legend>
      {[undefined, ...GAME_NAMES].map((game) => (
        <Button
          key={game ?? 'overall'}
          bare
          icon={game ? GAME_UI[game].icon : PODIUM}
          label={nameOf(game)}
          aria-pressed={game === chosen}
          onClick={() => onChoose(game)}
        />
      ))}
    </fieldset>
  );
}

function MedalValues(): JSX.Element {
  return (
    <p class="medal-values muted">
      {BEST_MEDAL_FIRST.map((medal) => (
        <span key={medal}>
          <MedalBadge medal={medal} />
          {homeWords.value.points(MEDAL_POINTS[medal])}
        </span>
      ))}
    </p>
  );
}
