import './install.css';
import type { JSX } from 'preact';
import { canInstall, install, installed, isInAppBrowser, needsIosSteps } from '../../../pwa/install.ts';
import { requestPersistence } from '../../../pwa/persist.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { ADD_TO_HOME, PHONE, SHARE } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { installWords } from '../../locales/en/install.ts';
import ExportButton from '../backup/export-button.tsx';

export default function InstallScreen(): JSX.Element {
  const words = installWords.value;
  const isKept = useLoaded(requestPersistence, [installed.value]);
  // Browsers offer no service worker over plain HTTP, and some none in a private window.
  const canWorkOffline = 'serviceWorker' in navigator && !isInAppBrowser;
  return (
    <Page title={homeWords.value.install}>
      <section class="panel stack install">
        <img src="./icon.svg" alt="" width={88} height={88} />
        {canWorkOffline ? (
          <>
            <p>{words.why}</p>
            <WayIn />
          </>
        ) : (
          <p>{isSecureContext ? words.needsBrowser : words.needsHttps}</p>
        )}
      </section>
      <section class="panel stack">
        {needsIosSteps() && !isInAppBrowser && <p>{words.safariWarning}</p>}
        {isKept !== undefined && <p class="muted">{isKept ? words.kept : words.notKept}</p>}
        <ExportButton />
      </section>
    </Page>
  );
}

function WayIn(): JSX.Element {
  const words = installWords.value;
  if (installed.value) return <p role="status">{words.installed}</p>;
  if (canInstall.value)
    return <Button primary icon={PHONE} label={homeWords.value.install} onClick={install} />;
  if (!needsIosSteps()) return <p class="muted">{words.useMenu}</p>;
  return (
    <ol class="install-steps">
      <li>
        <Icon path={SHARE} />
        {words.steps.share}
      </li>
      <li>
        <Icon path={ADD_TO_HOME} />
        {words.steps.add}
      </li>
      <li>
        <img src="./icon.svg" alt="" width={52} height={52} />
        {words.steps.open}
      </li>
    </ol>
  );
}
