import type { JSX } from 'preact';
import { settings } from '../../store/settings.ts';
import { tableWords } from '../locales/en/table.ts';
import { number } from '../locales/language.ts';
import { Button } from '../shared/button.tsx';
import { Confirm } from '../shared/dialog.tsx';
import type { Controls } from './controls.ts';
import { DROP, TROPHY, WAND } from './icons.ts';
import { Melds } from './melds.tsx';
import type { Session } from './position.ts';
import { Scoresheet } from './result/scoresheet.tsx';

interface QuestionProps {
  readonly session: Session;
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
        <p class="cost">
          <b aria-hidden="true" dir="ltr">
            +{number(view.dropCost)}
          </b>
          {words.dropCost(view.dropCost)}
        </p>
        {view.sheet.length > 0 && <Scoresheet position={session.position.value} />}
      </Confirm>
    );
  }
  if (controls.asking.value !== 'declare') return null;
  const fault = settings.value.assistance && grouping.fault;
  return (
    <Confirm
      title={words.declareTitle}
      icon={TROPHY}
      label={fault ? words.declareAnyway : words.declare}
      onConfirm={session.declare}
      onClose={close}
    >
      <Melds uncounted groups={grouping.groups} jokers={view.jokers} />
      {fault && (
        <p class="cost">
          <b aria-hidden="true" dir="ltr">
            +80
          </b>
          {words.faults[fault]} {words.invalidCost}
        </p>
      )}
      {fault && best?.aside && <Button icon={WAND} label={words.betterExists} onClick={controls.arrange} />}
    </Confirm>
  );
}
