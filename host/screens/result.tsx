import type { ComponentProps, ReactElement } from 'react';
import { getResults } from '../../src/contract/results/results';
import { ResultsChart } from '../../widgets/results-chart';
import { FollowClient } from '../routing/follow-client';

export function ResultScreen(props: ComponentProps<typeof ResultsChart>): ReactElement {
  return (
    <FollowClient
      call={getResults}
      input={{ folio: props.folio }}
      clientOf={({ analysis }) => analysis.receptions[0]?.container.sample.client._id}
    >
      <ResultsChart {...props} />
    </FollowClient>
  );
}
