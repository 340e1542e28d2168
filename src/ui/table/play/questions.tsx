import type { JSX } from 'preact';
import { FULL_COUNT } from '../../../engine/table/notation.ts';
import { settings } from '../../../store/settings.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Confirm, Dialog } from '../../kit/controls/dialog.tsx';
import { UNDO } from '../../kit/icons/basic.ts';
import { WARNING } from '../../kit/icons/pages.ts';
import { DROP, TROPHY, WAND } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { verdictWords } from '../../locales/en/verdict.ts';
import { number } from '../../locales/language.ts';
import { Melds } from '../cards/melds.tsx';
import { Scoresheet } from '../cards/scoresheet.tsx';
import type { Controls } from '../session/controls.ts';
import type { TableSession } from '../session/position.ts';

interface QuestionProps {
  readonly session: TableSession;
  readonly controls: Controls;
}

/** Dropping and declaring cannot be taken back, so both ask first. */
export function Question({ session, controls }: QuestionProps): JSX.Element | null {
  const { view, grouping, best } = session.position.value;
  const words = tableWords.value;
  const close = (): void => {
    controls.asking.value = null;
  };

  if (controls.asking.value === 'drop' && view.dropCost !== null) {
    return (
      <Confirm
        title={words.dropTitle}
        icon={DROP}
        label={words.drop}
        onConfirm={session.drop}
        onClose={close}
      >
        <Cost points={view.dropCost} why={words.dropCost(view.dropCost)} />
        <p class="muted">{verdictWords.value.dropWarning}</p>
        {view.sheet.length > 0 && <Scoresheet position={session.position.value} />}
      </Confirm>
    );
  }
  if (controls.asking.value !== 'declare') return null;
  const fault = settings.value.assistance && grouping.fault;
  // In the order of the hand on the felt, whatever the script.
  const hand = (
    <div dir="ltr">
      <Melds uncounted groups={grouping.groups} jokers={view.jokers} />
    </div>
  );
  if (!fault) {
    return (
      <Confirm
        title={words.declareTitle}
        icon={TROPHY}
        label={words.declare}
        onConfirm={session.declare}
        onClose={close}
      >
        {hand}
      </Confirm>
    );
  }
  const closeAnd = (act: () => Promise<void>) => (): Promise<void> => {
    close();
    return act();
  };
  // Here the gold button is the way back, for someone who taps it without reading.
  return (
    <Dialog title={words.declareTitle} onClose={close}>
      {hand}
      <Cost points={FULL_COUNT} why={`${words.faults[fault]} ${words.invalidCost}`} />
      <div class="choices">
        {best?.aside ? (
          <Button primary icon={WAND} label={words.betterExists} onClick={closeAnd(controls.arrange)} />
        ) : (
          <Button
            primary
            icon={UNDO}
            class="mirrored"
            label={words.takeBack}
            onClick={closeAnd(controls.takeBack)}
          />
        )}
        <Button icon={WARNING} label={words.declareAnyway} onClick={closeAnd(session.declare)} />
      </div>
    </Dialog>
  );
}

function Cost({ points, why }: { readonly points: number; readonly why: string }): JSX.Element {
  return (
    <p class="cost">
      <b aria-hidden="true" dir="ltr">
        +{number(points)}
      </b>
      {why}
    </p>
  );
}
