import '../../kit/controls/text-box.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { findLinks, MOST_LINKS } from '../../../games/link/read.ts';
import type { LinkFault } from '../../../games/link/types.ts';
import { LONGEST_TEXT } from '../../../games/pasted-text.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Fault } from '../../kit/controls/fault.tsx';
import { leagueWords } from '../../locales/en/league.ts';
import { linkWords } from '../../locales/en/link.ts';
import { Fates } from './fates.tsx';
import { filePasted, type PasteReport } from './file-pasted.ts';

interface PasteBoxProps {
  readonly icon: string;
  readonly label: string;
  readonly fault?: LinkFault | undefined;
  /** Sees the text first, and answers nothing if it is to be filed. */
  readonly intercept?: (text: string) => 'opened' | LinkFault | undefined;
  readonly onFiled: (report: PasteReport) => void;
}

type PasteState = 'working' | 'failed' | { readonly fault: LinkFault } | PasteReport;

/** Files every link in what is pasted. */
export function PasteBox({ icon, label, fault, intercept, onFiled }: PasteBoxProps): JSX.Element {
  const words = leagueWords.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const progress = useSignal(0);
  const [filing, setFiling] = useState<PasteState | undefined>(fault && { fault });
  const ended = typeof filing === 'object' ? filing : undefined;

  async function submit(): Promise<void> {
    const text = box.current?.value ?? '';
    const intercepted = intercept?.(text);
    if (intercepted === 'opened') return;
    if (intercepted) return setFiling({ fault: intercepted });
    const found = findLinks(text);
    if (found === 'too-much') return setFiling({ fault: found });
    const [first = 'no-link'] = found;
    if (typeof first === 'string' && found.every((each) => each === first))
      return setFiling({ fault: first });
    progress.value = 0;
    setFiling('working');
    try {
      const report = await filePasted(found, (share) => {
        progress.value = share;
      });
      setFiling(report);
      onFiled(report);
    } catch {
      setFiling('failed');
    }
  }

  return (
    <>
      <label class="stack">
        {linkWords.value.pasteHere}
        <textarea ref={box} class="text-box" dir="ltr" rows={4} spellcheck={false} autocapitalize="off" />
      </label>
      <Button primary icon={icon} label={label} disabled={filing === 'working'} onClick={submit} />
      {filing === 'working' && (
        <progress class="league-progress" aria-label={words.checking} value={progress} />
      )}
      {filing === 'failed' && <Fault>{words.filingFailed}</Fault>}
      {ended && 'fault' in ended && <Fault>{linkWords.value.faults[ended.fault]}</Fault>}
      <Fates fates={ended && 'fates' in ended ? ended.fates : []} />
      <small class="muted">{words.pasteLimits(LONGEST_TEXT, MOST_LINKS)}</small>
    </>
  );
}
