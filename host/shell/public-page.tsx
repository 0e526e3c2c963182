import type { ReactElement, ReactNode } from 'react';
import { useMessages } from '../../src/ui/language';
import { messages } from '../messages';
import type { Title } from '../routing/route';
import { LanguageToggle } from './language-toggle';
import { usePageTitle } from './use-title';

/** The frame of the screens that need no sign-in. */
export function PublicPage({
  title,
  children,
}: {
  title: Title;
  children: ReactNode;
}): ReactElement {
  const t = useMessages(messages);
  usePageTitle(title);
  return (
    <div className="public-page">
      <header className="public-brand">
        <img src="/icon.svg" alt="" width={56} height={56} />
        <h1>Edafo</h1>
        <p>{t('tagline')}</p>
      </header>
      <div className="public-body">
        <main className="stack">{children}</main>
        <footer className="stack tight">
          <LanguageToggle />
          <p className="muted small">© {new Date().getFullYear()} Edafo</p>
        </footer>
      </div>
    </div>
  );
}
