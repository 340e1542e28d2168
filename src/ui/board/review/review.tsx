import './review.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Slot } from '../../../games/types.ts';
import { search } from '../../../worker/search-client.ts';
import { routeOf } from '../../games/game-route.tsx';
import type { Opening } from '../../games/review-route.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BRANCH } from '../../kit/icons/playback.ts';
import { reportCrash } from '../../kit/loading/crash.ts';
import { go } from '../../kit/page/navigation.ts';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { targetsJob } from '../medals/targets.ts';
import { startPractice } from '../play/practice.ts';
import { createJob } from '../search/job.ts';
import { Progress } from '../search/progress.tsx';
import type { Playback } from './playback.ts';
import { LessonCard } from './suggestion-card.tsx';
import { type Lesson, lessonsOf } from './suggestions.ts';
import { loadReel } from './timeline.ts';
import { Player } from './viewer.tsx';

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
  const lessons = showsLines ? lessonsOf(moments.answer.value, targets.answer.value) : [];
  const pinned = lessons.filter(({ badge }) => typeof badge === 'number');
  const [watched, setWatched] = useState<Lesson['badge']>();

  async function watch({ badge, at, line }: Lesson): Promise<void> {
    const reel = await loadReel({ ...record, moves: [...record.moves.slice(0, at), ...line] }, at);
    setWatched(badge);
    playback.seek(at, reel);
    if (!reducedMotion.peek()) playback.play();
  }

  function returnToGame(): void {
    setWatched(undefined);
    playback.seek(playback.reel.peek().from, playback.game);
  }

  function takeOver(): void {
    const moves = playback.reel.peek().record.moves.slice(0, position);
    startPractice({ ...record, moves }).then((practice) => go(routeOf(practice)), reportCrash);
  }

  useLayoutEffect(() => {
    if (!showsLines) return undefined;
    void targets.run();
    void moments.run();
    return moments.stop;
  }, [showsLines, targets, moments]);

  const opened = lessons.find(({ badge }) => badge === opening);
  useEffect(() => {
    if (opened) watch(opened).catch(reportCrash);
  }, [opened?.line]);

  return (
    <Player
      playback={playback}
      title={titleFor(watched)}
      marks={pinned.map(({ at }) => at)}
      onClose={() => go(routeOf(slot))}
      action={
        <Button
          icon={BRANCH}
          label={words.takeOver}
          disabled={!!playback.frame.value.view.over}
          onClick={takeOver}
        />
      }
    >
      <section class="lessons" aria-label={words.lines}>
        {showsLines ? (
          <Progress job={moments} label={solverWords.value.findingMoments} />
        ) : (
          <p>{words.noSpoilers}</p>
        )}
        {moments.answer.value?.length === 0 && <p>{words.nothingMissed}</p>}
        {lessons.map((lesson, place) => (
          <LessonCard
            key={lesson.badge}
            lesson={lesson}
            place={place}
            isWatched={lesson.badge === watched}
            isHere={!watched && pinned.includes(lesson) && lesson.at === position}
            onClick={() => (lesson.badge === watched ? returnToGame() : watch(lesson).catch(reportCrash))}
          />
        ))}
        {showsLines && <Progress job={targets} label={solverWords.value.findingTargets} />}
      </section>
    </Player>
  );
}

function titleFor(watched: Lesson['badge'] | undefined): string {
  if (typeof watched === 'string') return solverWords.value[`${watched}Line`];
  return reviewWords.value[watched ? 'betterLine' : 'yourGame'];
}
