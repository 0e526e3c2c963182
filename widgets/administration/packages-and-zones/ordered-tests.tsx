import type { ReactElement } from 'react';
import { listOrderableTests } from '../../../src/contract/operations/packages-and-zones';
import { useTestGroups } from '../../../src/parts/results/use-test-groups';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { Loaded, useQuery, type Bound } from '../../../src/runtime';
import { MultiChoiceField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

/** Picks which of a laboratory's tests a package orders. */
export function OrderedTests({
  laboratoryId,
  value,
  onChange,
}: Bound<string[]> & { laboratoryId: string }): ReactElement {
  const t = useMessages(messages);
  const groupsOf = useTestGroups();
  const labelOf = useTestLabel();
  return (
    <details>
      <summary>
        {value.length > 0 ? t('orderedTests', { count: value.length }) : t('allTests')}
      </summary>
      <div className="stack tight">
        <p className="muted small">{t('testsHint')}</p>
        <Loaded query={useQuery(listOrderableTests, { laboratoryId })}>
          {({ tests }) =>
            groupsOf(tests).map(([title, own]) => (
              <MultiChoiceField
                key={title}
                label={title}
                value={value}
                options={own.map((test) => ({ value: test._id, label: labelOf(test) }))}
                onChange={onChange}
              />
            ))
          }
        </Loaded>
      </div>
    </details>
  );
}
