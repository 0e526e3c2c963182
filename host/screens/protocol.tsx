import type { ComponentProps, ReactElement } from 'react';
import { getProtocol } from '../../src/contract/advice/proposals';
import { ProfitDetail } from '../../widgets/profit-detail';
import { FollowClient } from '../routing/follow-client';

export function ProtocolScreen(props: ComponentProps<typeof ProfitDetail>): ReactElement {
  return (
    <FollowClient
      call={getProtocol}
      input={{ profitId: props.profitId }}
      clientOf={({ profitVersion }) => profitVersion.client}
    >
      <ProfitDetail {...props} />
    </FollowClient>
  );
}
