import type { NotificationKind } from '../../domain/notifications';
import type { TranslatorOf } from '../catalogue';
import type { notificationWords } from '.';

export interface News {
  kind: NotificationKind;
  clientName: string;
  place: string;
  sampleId: string | null;
  folio: string | null;
  otherFolios?: string[];
  count: number;
  /** The protocol or project that it tells of, whose name is then in `place`. */
  recordId?: string;
  /** The area whose result it tells of. */
  areaId?: string;
}

/** One wording for the app's list, a push and a mail. */
export function describeNews(
  t: TranslatorOf<typeof notificationWords>,
  { kind, clientName, place, folio, otherFolios = [], count }: News,
): { title: string; body: string } {
  const several = t(kind === 'assigned' ? 'areas' : 'samples', { count });
  const where = [count > 1 ? several : place, clientName].filter(Boolean).join(', ');
  const folios = [folio, ...otherFolios].join(', ');
  return { title: t(`${kind}.title`), body: t(`${kind}.body`, { where, folio: folios }) };
}
