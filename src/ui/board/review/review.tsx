import './review.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Mode } from '../../../engine/board/types.ts';
import type { Slot } from '../../../games/types.ts';
import { search } from '../../../worker/search-client.ts';
import { closeReview, type Opening } from '../../games/review-route.ts';
import { usePractice } from '../../games/use-practice.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { BRANCH } from '../../kit/icons/playback.ts';
import { reportCrash } from '../../kit/loading/crash.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { targetsJob } from '../medals/targets.ts';
import { lineName } from '../modes/line-name.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import { createJob } from '../search/job.ts';
import { Progress } from '../search/progress.tsx';
import type { Playback } from './playback.ts';
import { SuggestionCard } from './suggestion-card.tsx';
import { type Suggestion, suggestionsOf } from './suggestions.ts';
import { loadTimeline } from './timeline.ts';
import { Viewer } from './viewer.tsx';

interface ReviewProps {
  readonly slot: Slot;
  readonly playback: Playback;
  readonly opening: Opening;
  readonly showsLines: boolean;
}

/** The player's finished game, with the better lines to watch beside it. */
export function Review({ slot, playback, opening, showsLines }: ReviewProps): JSX.Element {
  const words = reviewWords.value;
  const { record } = playback.game;
  const position = playback.position.value;
  const targets = targetsJob(record);
  const moments = useMemo(
    () => createJob((options) => search('solver', 'review', [record], options)),
    [record],
  );
  const looksForMoments = showsLines && !BOARD_MODES[record.mode].hasExactPar;
  const suggestions = showsLines ? suggestionsOf(moments.answer.value, targets.answer.value) : [];
  const pinned = suggestions.filter(({ badge }) => typeof badge === 'number');
  const practice = usePractice();
  const [watched, setWatched] = useState<Suggestion['badge']>();

  async function watch({ badge, at, line }: Suggestion): Promise<void> {
    const timeline = await loadTimeline({ ...record, moves: [...record.moves.slice(0, at), ...line] }, at);
    setWatched(badge);
    playback.seek(at, timeline);
    if (!reducedMotion.peek()) playback.play();
  }

  function returnToGame(): void {
    setWatched(undefined);
    playback.seek(playback.timeline.peek().from, playback.game);
  }

  function takeOver(): void {
    const moves = playback.timeline.peek().record.moves.slice(0, position);
    practice.start({ ...record, game: slot.game, moves });
  }

  useLayoutEffect(() => {
    if (showsLines) void targets.run();
    if (looksForMoments) void moments.run();
    return moments.stop;
  }, [showsLines, looksForMoments, targets, moments]);

  const opened = suggestions.find(({ badge }) => badge === opening);
  useEffect(() => {
    if (opened) watch(opened).catch(reportCrash);
  }, [opened?.line]);

  return (
    <Viewer
      playback={playback}
      title={titleFor(record.mode, watched)}
      marks={pinned.map(({ at }) => at)}
      onClose={() => closeReview(slot)}
      action={
        <Button
          icon={BRANCH}
          label={words.takeOver}
          disabled={!!playback.frame.value.view.over}
          onClick={takeOver}
        />
      }
    >
      <section class="suggestions" aria-label={words.lines}>
        {!showsLines && <p>{words.noSpoilers}</p>}
        {looksForMoments && <Progress job={moments} label={solverWords.value.findingMoments} />}
        {moments.answer.value?.length === 0 && <p>{words.nothingMissed}</p>}
        {suggestions.map((suggestion, place) => (
          <SuggestionCard
            key={suggestion.badge}
            suggestion={suggestion}
            place={place}
            isWatched={suggestion.badge === watched}
            isHere={!watched && pinned.includes(suggestion) && suggestion.at === position}
            onClick={() =>
              suggestion.badge === watched ? returnToGame() : watch(suggestion).catch(reportCrash)
            }
          />
        ))}
        {showsLines && <Progress job={targets} label={solverWords.value.findingTargets} />}
      </section>
      {practice.question}
    </Viewer>
  );
}

function titleFor(mode: Mode, watched: Suggestion['badge'] | undefined): string {
  if (typeof watched === 'string') return lineName(mode, watched);
  return reviewWords.value[watched ? 'betterLine' : 'yourGame'];
}
