import type { ReactElement } from 'react';
import type { WorksheetData } from '../../src/contract/laboratory/laboratory';
import { LinkButton } from '../../src/runtime';
import { ArrowRight } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** `compact` leaves only its icon, beside a form's own buttons. */
export function NextSample({
  sheet,
  compact,
}: {
  sheet: WorksheetData;
  compact?: boolean;
}): ReactElement | null {
  const t = useMessages(messages);
  if (!sheet.nextSampleId) return null;
  const intent = { to: 'worksheet', sampleId: sheet.nextSampleId } as const;
  return (
    <LinkButton icon={ArrowRight} intent={intent} label={t('nextSample')}>
      {!compact && t('nextSample')}
    </LinkButton>
  );
}
