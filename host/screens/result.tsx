import type { ComponentProps, ReactElement } from 'react';
import { getResults } from '../../src/contract/results/results';
import { useNavigation } from '../../src/runtime';
import { ResultsChart } from '../../widgets/results-chart';
import { FollowClient } from '../routing/follow-client';

export function ResultScreen(props: ComponentProps<typeof ResultsChart>): ReactElement {
  const { go } = useNavigation();
  const keep = (sampleId: string): void =>
    go({ to: 'result', folio: props.folio, sampleId }, { replace: true, force: true });
  return (
    <FollowClient
      call={getResults}
      input={{ folio: props.folio }}
      clientOf={({ analysis }) => analysis.receptions[0]?.container.sample.client._id}
    >
      <ResultsChart {...props} onChoose={keep} />
    </FollowClient>
  );
}
