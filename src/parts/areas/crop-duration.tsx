import type { ReactElement } from 'react';
import { daysGrowing, type CycleDates } from '../../domain/crop-cycles';
import { localDay } from '../../domain/dates';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

/** Days since planting, or that the land is on hold. */
export function CropDuration({ cycle }: { cycle: CycleDates }): ReactElement {
  const t = useMessages(messages);
  const days = daysGrowing(cycle, localDay());
  return <>{days === null ? t('onHold') : t('days', { count: days })}</>;
}
