import { useState, type ReactElement } from 'react';
import { getWorksheet, type WorksheetData } from '../../src/contract/laboratory/laboratory';
import { RESULT_STAGES, type ResultStage } from '../../src/domain/results';
import { hasResults } from '../../src/domain/sample-status';
import { resultWords } from '../../src/i18n/results';
import { Custody } from '../../src/parts/custody';
import { Loaded, useQuery } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Tabs } from '../../src/ui/tabs';
import { messages } from './messages';
import { SampleActions } from './sample-actions';
import { SampleSummary } from './sample-summary';
import { StagePanel } from './stage-panel';
import css from './styles.css?inline';

function Sheet({ sheet }: { sheet: WorksheetData }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { sample, measurement } = sheet;
  const isValuable = sample.tracingStatus === 'INITIAL' && hasResults(sample);
  const stages = isValuable ? RESULT_STAGES : (['measure'] as const);
  const [tab, setTab] = useState<ResultStage | 'custody'>(
    isValuable && measurement?.publishedAt ? 'valuation' : 'measure',
  );
  const tabs = [
    ...stages.map((value) => ({ value, label: r(`stage.${value}`) })),
    { value: 'custody' as const, label: t('custody') },
  ];
  return (
    <Page>
      <SampleSummary sample={sample}>
        <SampleActions sample={sample} />
      </SampleSummary>
      <Tabs label={t('worksheetParts')} tabs={tabs} value={tab} onChange={setTab}>
        {/* A stage stays mounted behind another tab, so that what was typed in it is kept. */}
        {stages.map((stage) => (
          <div key={stage} hidden={stage !== tab}>
            <StagePanel sheet={sheet} stage={stage} />
          </div>
        ))}
        {tab === 'custody' && <Custody sampleId={sample._id} />}
      </Tabs>
    </Page>
  );
}

export function Worksheet({ sampleId }: { sampleId: string }): ReactElement {
  useStyles(css);
  return (
    <Loaded query={useQuery(getWorksheet, { sampleId })}>
      {(sheet) => <Sheet key={sampleId} sheet={sheet} />}
    </Loaded>
  );
}
