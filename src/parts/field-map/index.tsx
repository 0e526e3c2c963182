import { Suspense, type ReactElement } from 'react';
import { listMappedVisits } from '../../contract/results/field-maps';
import { onDemand, useQuery } from '../../runtime';
import { Loading } from '../../ui/states';
import type { FieldMapOptions } from './viewer';

const Viewer = onDemand(() => import('./viewer'), 'Viewer');

interface FieldMapsProps extends FieldMapOptions {
  /** Shown for an area that has no visit with results at several places. */
  otherwise?: ReactElement;
}

/** An area's maps. Their code loads only if it has any. */
export function FieldMaps({ otherwise, ...options }: FieldMapsProps): ReactElement | null {
  const visits = useQuery(listMappedVisits, { areaId: options.areaId }).data?.visits;
  if (!visits) return null;
  const isMapped = visits.some(({ takenAt }) => takenAt === (options.takenAt ?? takenAt));
  if (!isMapped) return otherwise ?? null;
  return (
    <Suspense fallback={<Loading />}>
      <Viewer key={options.takenAt} {...options} visits={visits} />
    </Suspense>
  );
}
