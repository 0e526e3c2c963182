import type { ReactElement } from 'react';
import { savingWords } from '../i18n/saving';
import { useOutbox } from '../runtime';
import { Badge } from '../ui/feedback';
import { CloudUpload, TriangleAlert } from '../ui/icons';
import { useMessages } from '../ui/language';

/** Marks a record whose newest state is only on this device. */
export function UnsentBadge({ id }: { id: string }): ReactElement | null {
  const t = useMessages(savingWords);
  const mark = useOutbox(({ marks }) => marks.get(id));
  if (!mark) return null;
  return mark === 'refused' ? (
    <Badge tone="danger" icon={TriangleAlert}>
      {t('refused')}
    </Badge>
  ) : (
    <Badge tone="warning" icon={CloudUpload}>
      {t('unsent')}
    </Badge>
  );
}
