import type { ReactElement } from 'react';
import { getLabSettings } from '../../../src/contract/laboratory/settings';
import { Loaded, useQuery } from '../../../src/runtime';
import { Page } from '../../../src/ui/layout';
import { InLaboratory } from '../in-laboratory';
import { LetterheadForm } from './letterhead-form';
import { RulesForm } from './rules-form';

function Settings({ laboratoryId }: { laboratoryId: string }): ReactElement {
  return (
    <Loaded query={useQuery(getLabSettings, { laboratoryId })}>
      {(settings) => (
        <>
          <LetterheadForm settings={settings} />
          <RulesForm settings={settings} />
        </>
      )}
    </Loaded>
  );
}

export function LabSettings(): ReactElement {
  return (
    <Page width="narrow">
      <InLaboratory>{({ laboratoryId }) => <Settings laboratoryId={laboratoryId} />}</InLaboratory>
    </Page>
  );
}
