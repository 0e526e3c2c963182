import { useState, type ReactElement } from 'react';
import { getArea } from '../../src/contract/farms/areas';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { PastResultsButton, useMayImport } from '../../src/parts/past-results/past-results-button';
import { useQuery } from '../../src/runtime';

/** For an area that had no results when it was opened. It stays, or the first batch would close its dialog. */
export function PastResults({ profile }: { profile: AreaProfileData }): ReactElement | null {
  const [wasEmpty] = useState(profile.results.length === 0);
  const isOffered = useMayImport() && wasEmpty;
  const area = useQuery(getArea, isOffered ? { id: profile.soilArea._id } : null).data?.soilArea;
  if (!area) return null;
  return (
    <div>
      <PastResultsButton clientId={area.client} />
    </div>
  );
}
