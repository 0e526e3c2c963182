import type { ReactNode } from 'react';
import type { WorksheetData } from '../../src/contract/laboratory/laboratory';
import type { ResultStage } from '../../src/domain/results';
import { MeasurementView } from '../../src/parts/results/measurement-view';
import { ValuationView } from '../../src/parts/results/valuation-view';
import { Holds } from './holds';

export interface StageProps {
  sheet: WorksheetData;
  stage: ResultStage;
}

/** A stage's saved values, as the grower sees them. */
export function StageView({ sheet: { measurement, valuation }, stage }: StageProps): ReactNode {
  return stage === 'measure'
    ? measurement && (
        <MeasurementView
          result={{ ...measurement, readings: [...measurement.readings, ...measurement.pending] }}
        />
      )
    : valuation && <ValuationView result={valuation} />;
}

export function StageHolds({ sheet: { sample, holds }, stage }: StageProps): ReactNode {
  const readings = holds.map((hold) => ({ ...hold, sampleId: sample._id }));
  return stage === 'measure' && <Holds readings={readings} />;
}
