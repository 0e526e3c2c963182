import type { ReactElement, ReactNode } from 'react';
import type { Sample } from '../../src/contract/sampling/sample';
import { formatKitCode } from '../../src/domain/kits';
import { depthOf } from '../../src/domain/readings/sample-depth';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { AreaHeading } from '../../src/parts/area-heading';
import { useCropName } from '../../src/parts/crops';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { messages } from './messages';

export function SampleSummary({
  sample,
  children,
}: {
  sample: Sample;
  children: ReactNode;
}): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const cropName = useCropName();
  const format = useFormat();
  const phrases = usePhrases();
  const {
    folioAnalysis: folio,
    container,
    cropCycle,
    phenologicalStage,
    dateTaken,
    receivedAt,
  } = sample;
  return (
    <>
      <AreaHeading
        name={sample.name}
        boundary={sample.soilArea}
        details={[sample.client.companyName, folio && r('folio', { folio })]}
      >
        <SampleStatusBadge status={sample.status} />
      </AreaHeading>
      <div className="card section stack">
        <Facts
          facts={[
            [r('kit'), container && formatKitCode(container.code)],
            [
              r('analysisType'),
              `${word(`analysis.${sample.tracingStatus}`)}, ${word(`material.${sample.sampleType}`)}`,
            ],
            [t('plantPart'), sample.vegetableType && word(`plantPart.${sample.vegetableType}`)],
            [r('depth'), phrases.depth(depthOf(sample.depthTop, sample.depth))],
            [t('package'), sample.package?.name],
            [r('crop'), cropCycle && cropName(cropCycle.crop.cropName)],
            [r('stage'), phenologicalStage && word(`stage.${phenologicalStage}`)],
            [r('sampled'), dateTaken && format.date(dateTaken)],
            [r('received'), receivedAt && format.date(receivedAt)],
          ]}
        />
        {sample.notes && <p className="prose">{sample.notes}</p>}
        {children}
      </div>
    </>
  );
}
