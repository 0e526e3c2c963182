import { Suspense, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../../src/ui/language';
import { Loading } from '../../src/ui/states';
import { GetApp } from '../install/get-app';
import { messages } from '../messages/open';
import type { Title } from '../routing/route';
import { Copyright } from './copyright';
import { LanguageToggle } from './language-toggle';
import { usePageTitle } from './use-title';

/** The frame of the screens that need no sign-in. */
export function PublicPage({
  title,
  wide,
  children,
}: {
  title: Title;
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  const t = useMessages(messages);
  usePageTitle(title);
  return (
    <div className="public-page" data-wide={wide}>
      <header className="public-brand">
        <img src="/icon.svg" alt="" width={56} height={56} />
        <h1>Edafo</h1>
        <p>{t('tagline')}</p>
      </header>
      <div className="public-body">
        <main className="stack">
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </main>
        <footer className="stack tight">
          {!wide && <GetApp className="button" />}
          <LanguageToggle />
          <Copyright />
        </footer>
      </div>
    </div>
  );
}
