import type { ReactElement } from 'react';
import type { SampleHeading } from '../../src/contract/sampling/sample-summaries';
import { localDay } from '../../src/domain/dates';
import { liesAhead } from '../../src/domain/sample-dates';
import { isOpen } from '../../src/domain/sample-progress';
import { hasResults } from '../../src/domain/sample-status';
import { LinkButton, useAccess, useNavigation, type Intent } from '../../src/runtime';
import { ChartColumn, Shovel } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface NextStepProps {
  sample: SampleHeading;
  /** Opens this sample's own result, rather than all those of its area. */
  direct?: boolean;
}

/** The way on from a sample: to take it while it is open, and to its results once it has some. */
export function NextStep({ sample, direct }: NextStepProps): ReactElement | null {
  const t = useMessages(messages);
  const { can } = useAccess();
  const { reaches } = useNavigation();
  const { soilArea, folioAnalysis, status } = sample;

  if (hasResults(sample) && folioAnalysis) {
    const ofArea: Intent | null = soilArea && { to: 'analyses', areaId: soilArea._id };
    const intent: Intent =
      ofArea && !direct && reaches?.(ofArea) !== false
        ? ofArea
        : { to: 'result', folio: folioAnalysis, sampleId: sample._id };
    return (
      <LinkButton icon={ChartColumn} intent={intent}>
        {t('results')}
      </LinkButton>
    );
  }
  if (!isOpen(status) || liesAhead(sample, localDay()) || !soilArea || !can('fieldWork'))
    return null;
  const sampleId = status === 'IN_PROGRESS' ? sample._id : undefined;
  return (
    <LinkButton icon={Shovel} intent={{ to: 'sampling', areaId: soilArea._id, sampleId }}>
      {t(status === 'NOT_STARTED' ? 'take' : 'resume')}
    </LinkButton>
  );
}
