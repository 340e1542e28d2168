import type { JSX } from 'preact';
import { Button } from '../../../kit/controls/button.tsx';
import { PEOPLE } from '../../../kit/icons/phones.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { isShared } from '../../session/cover.ts';
import { currentDraft, keepDraft } from '../../setup/draft.ts';

function seatPeople(): void {
  const draft = currentDraft();
  const people = draft.seats.map((player) => ({ ...player, level: null }));
  keepDraft({ ...draft, seats: isShared(draft.seats) ? draft.seats : people, isExpanded: true });
}

/** The way to play together that needs no relay: the set-up form, with people in its seats. */
export function PassOnePhone(): JSX.Element {
  return <Button icon={PEOPLE} label={phonesWords.value.passOnePhone} href="#/match" onClick={seatPeople} />;
}
