import type { ReactElement } from 'react';
import type { ReplyOf } from '../../src/contract/kit';
import { getWorksheet, listOrganisms } from '../../src/contract/laboratory';
import { hasResults } from '../../src/domain/sample-status';
import { LinkButton, Loaded, useQuery } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { MeasurementForm } from './measurement-form';
import { messages } from './messages';
import { SampleSummary } from './sample-summary';
import css from './styles.css?inline';

function Sheet({ sample, measurement }: ReplyOf<typeof getWorksheet>): ReactElement {
  const t = useMessages(messages);
  const catalogue = useQuery(listOrganisms, {});
  const summary = <SampleSummary sample={sample} />;

  if (sample.status === 'RECEIVED' || sample.status === 'MEASURING') {
    return (
      <Loaded query={catalogue}>
        {({ organisms }) => (
          <MeasurementForm sample={sample} saved={measurement} catalogue={organisms}>
            {summary}
          </MeasurementForm>
        )}
      </Loaded>
    );
  }
  const folio = hasResults(sample) ? sample.folioAnalysis : null;
  return (
    <Page>
      {summary}
      {folio && <Notice tone="good">{t('isPublished')}</Notice>}
      {!sample.receivedAt && <Notice>{t('notReceived')}</Notice>}
      {folio && (
        <ActionBar>
          <LinkButton variant="primary" intent={{ to: 'result', folio, sampleId: sample._id }}>
            {t('viewResult')}
          </LinkButton>
        </ActionBar>
      )}
    </Page>
  );
}

export function Worksheet({ sampleId }: { sampleId: string }): ReactElement {
  useStyles(css);
  return (
    <Loaded query={useQuery(getWorksheet, { sampleId })}>
      {(sheet) => <Sheet key={sampleId} {...sheet} />}
    </Loaded>
  );
}
