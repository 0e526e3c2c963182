import type { ReactElement } from 'react';
import { resultWords } from '../../i18n/results';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';

export function Comment({ text }: { text: string }): ReactElement | null {
  const r = useMessages(resultWords);
  if (!text) return null;
  return (
    <Section title={r('comment')}>
      <p className="prose">{text}</p>
    </Section>
  );
}
