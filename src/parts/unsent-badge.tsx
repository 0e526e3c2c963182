import type { ReactElement } from 'react';
import { common } from '../i18n/common';
import { useOutbox } from '../runtime';
import { Badge } from '../ui/feedback';
import { CloudUpload, TriangleAlert } from '../ui/icons';
import { useMessages } from '../ui/language';

/** Marks a record whose newest state is only on this device. */
export function UnsentBadge({ id }: { id: string }): ReactElement | null {
  const c = useMessages(common);
  const mark = useOutbox(({ marks }) => marks.get(id));
  if (!mark) return null;
  return mark === 'refused' ? (
    <Badge tone="danger" icon={TriangleAlert}>
      {c('refused')}
    </Badge>
  ) : (
    <Badge tone="warning" icon={CloudUpload}>
      {c('unsent')}
    </Badge>
  );
}
