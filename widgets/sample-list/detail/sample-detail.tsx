import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { getSample } from '../../../src/contract/sampling/samples';
import { formatKitCode } from '../../../src/domain/kits';
import { depthOf } from '../../../src/domain/readings/sample-depth';
import { shownDate } from '../../../src/domain/sample-dates';
import { progressOf } from '../../../src/domain/sample-progress';
import { kitWords } from '../../../src/i18n/kits';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { AreaHeading } from '../../../src/parts/area-heading';
import { useCropName } from '../../../src/parts/crops';
import { Custody } from '../../../src/parts/custody';
import { SampleStatusBadge } from '../../../src/parts/status-badges';
import { UnsentBadge } from '../../../src/parts/unsent-badge';
import { Loaded, useQuery } from '../../../src/runtime';
import { Notice, Progress } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Facts, Page, type Fact } from '../../../src/ui/layout';
import { useStyles } from '../../../src/ui/styles';
import { messages } from '../messages';
import css from '../styles.css?inline';
import { useSampleTitle } from '../use-sample-title';
import { Evidence } from './evidence';
import { SampleActions } from './sample-actions';

function useFacts(sample: Sample): Fact[] {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const k = useMessages(kitWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const cropName = useCropName();
  const { container, cropCycle, dueDate, composition } = sample;
  const depth = depthOf(sample.depthTop, sample.depth);
  const date = sample.dateTaken ?? shownDate(sample);
  return [
    [k('code'), container && formatKitCode(container.code)],
    [s('date'), date && format.dateTime(date)],
    [t('plannedFor'), dueDate && format.day(dueDate)],
    [t('folio'), sample.folioAnalysis],
    [s('crop'), cropCycle && cropName(cropCycle.crop.cropName)],
    [t('planted'), cropCycle?.plantDate && format.day(cropCycle.plantDate)],
    [s('depth'), format.depth(depth)],
    [s('package'), sample.package?.name],
    [t('laboratory'), sample.laboratory?.name],
    [s('composition'), composition && word(`composition.${composition}`)],
    [s('brandName'), sample.brandName],
    [s('activeIngredient'), sample.activeIngredient],
    [s('usedFor'), sample.usedFor],
    [k('postalCode'), sample.postalCode],
  ];
}

function Detail({ sample }: { sample: Sample }): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const { _id, name, status, statusReason, soilArea, client } = sample;
  const details = [useSampleTitle()(sample), client.companyName];
  return (
    <Page width="narrow">
      <AreaHeading name={name} boundary={soilArea} details={details} />
      <div className="card section stack">
        <div className="row roomy">
          <SampleStatusBadge status={status} />
          <UnsentBadge id={_id} />
          <div className="grow">
            <Progress percent={progressOf(sample)} label={t('progressOf', { name })} />
          </div>
        </div>
        {statusReason && (
          <Notice tone={status === 'REJECTED' ? 'danger' : 'neutral'}>{statusReason}</Notice>
        )}
        {sample.isSickPlot && <Notice tone="warning">{s('sickPlot')}</Notice>}
        <Facts facts={useFacts(sample)} />
        <SampleActions sample={sample} />
      </div>
      <Evidence sample={sample} />
      <Custody sampleId={_id} />
    </Page>
  );
}

export function SampleDetail({ sampleId }: { sampleId: string }): ReactElement {
  useStyles(css);
  return (
    <Loaded query={useQuery(getSample, { id: sampleId })}>
      {({ sample }) => <Detail sample={sample} />}
    </Loaded>
  );
}
