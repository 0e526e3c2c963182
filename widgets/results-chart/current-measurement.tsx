import type { ReactElement } from 'react';
import { rankAmongPeers } from '../../src/contract/results/peers';
import type { PublishedMeasurement, Results } from '../../src/contract/results/results';
import { localDay } from '../../src/domain/dates';
import { findingsOf } from '../../src/domain/readings/findings';
import { isOld } from '../../src/domain/readings/standing';
import { NextSteps } from '../../src/parts/advice/next-steps';
import { useCropName } from '../../src/parts/crops';
import { MeasurementView } from '../../src/parts/results/measurement-view';
import { PeersContext } from '../../src/parts/results/peer-rank';
import { useAccess, useQuery } from '../../src/runtime';

/** The measurement that stands today, with what to do about it and how it compares with its peers. */
export function CurrentMeasurement({
  results,
  measured,
}: {
  results: Results;
  measured: PublishedMeasurement;
}): ReactElement {
  const cropName = useCropName();
  const { sample: sampleId, revision, areaName: name, crop, readings } = measured;
  const mayCompare = useAccess().can('viewResults');
  const { fifths = [] } = useQuery(rankAmongPeers, mayCompare ? { sampleId } : null).data ?? {};
  const { analysis, advice, oldAfterDays } = results;
  const sample = analysis.receptions.find(({ container }) => container.sample._id === sampleId)
    ?.container.sample;
  const day = localDay(new Date(sample?.dateTaken ?? analysis.date));
  const { threats } = findingsOf(readings);

  return (
    <PeersContext.Provider value={{ crop: cropName(crop), fifths }}>
      <MeasurementView
        result={measured}
        olderThan={isOld(day, localDay(), oldAfterDays) ? oldAfterDays : undefined}
      >
        <NextSteps
          key={sampleId}
          subject={{ sampleId, revision, areaId: sample?.soilArea?._id, name, crop, threats }}
          advice={advice.filter((one) => one.sample === sampleId)}
        />
      </MeasurementView>
    </PeersContext.Provider>
  );
}
