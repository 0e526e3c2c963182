import type { ReactElement } from 'react';
import type { SkipReason } from '../../../src/domain/imports';
import { fileWords } from '../../../src/i18n/files';
import { ShortList } from '../../../src/parts/files/short-list';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

export interface Skipped {
  index: number;
  name: string | undefined;
  reason: SkipReason;
}

export function SkippedList({ skipped }: { skipped: readonly Skipped[] }): ReactElement | null {
  const t = useMessages(messages);
  const f = useMessages(fileWords);
  if (skipped.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{t('skipped', { count: skipped.length })}</strong>
      <ShortList items={skipped} length={5} className="stack tight small">
        {({ index, name, reason }) => (
          <li key={index}>
            {t('feature', { number: index + 1 })}
            {name && ` (${name})`}: {f(`skip.${reason}`)}
          </li>
        )}
      </ShortList>
    </Notice>
  );
}
