import type { JSX } from 'preact';
import { applyUpdate } from '../../../../pwa/updates.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { RESTART } from '../../../kit/icons/basic.ts';
import { noticeWords } from '../../../locales/en/notices.ts';

export function UpdateButton(): JSX.Element {
  return <Button primary icon={RESTART} label={noticeWords.value.applyUpdate} onClick={applyUpdate} />;
}
