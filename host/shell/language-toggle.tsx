import type { ReactElement } from 'react';
import { LANGUAGES } from '../../src/domain/language';
import { LANGUAGE_NAMES } from '../../src/i18n/format';
import { useMessages } from '../../src/ui/language';
import { useHost, useSessionState } from '../context';
import { messages } from '../messages/open';

export function LanguageToggle(): ReactElement {
  const t = useMessages(messages);
  const { session } = useHost();
  const chosen = useSessionState().language;
  return (
    <div className="language-toggle small" role="group" aria-label={t('language')}>
      {LANGUAGES.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === chosen}
          onClick={() => session.chooseLanguage(language)}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </div>
  );
}
