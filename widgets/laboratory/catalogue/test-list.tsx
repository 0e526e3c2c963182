import { useState, type ReactElement } from 'react';
import { archiveLabTest, type LabTest } from '../../../src/contract/laboratory/catalogue';
import { starterOrganism } from '../../../src/domain/readings/identity';
import { isOrganism, type Range } from '../../../src/domain/readings/reading';
import { asNowListed } from '../../../src/domain/records';
import { common } from '../../../src/i18n/common';
import { useCropName } from '../../../src/parts/crops';
import { usePhrases } from '../../../src/parts/results/use-phrases';
import { ConfirmAction, useAccess, useSend } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { Microscope, Pencil, Plus, Trash2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { messages } from '../messages';
import { PickDialog } from './pick-dialog';
import { TestDialog } from './test-dialog';
import { useTestGroups } from '../../../src/parts/results/use-test-groups';
import { useTestLabel } from '../../../src/parts/results/use-test-label';

type Task = { kind: 'pick' | 'add' } | { kind: 'edit' | 'remove'; test: LabTest };

function TestText({ test }: { test: LabTest }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = usePhrases();
  const cropName = useCropName();
  const limitsOf = (range: Range): string =>
    (['low', 'high'] as const)
      .flatMap((end) =>
        range[end] === null ? [] : `${t(end)} ${format.reported(String(range[end]))}`,
      )
      .join(' · ') || t('noRange');
  const about = phrases.about({
    ...test,
    disease: test.kind === 'threat' ? starterOrganism(test.test)?.disease : null,
  });
  return (
    <div className="grow">
      <strong>{isOrganism(test) ? <em>{test.test}</em> : phrases.name(test)}</strong>
      <p className="muted small">
        {[about, phrases.method(test.method), format.unit(test.unit)].filter(Boolean).join(' · ')}
      </p>
      <p className="small figures">{limitsOf(test)}</p>
      {test.cropRanges.map((range) => (
        <p key={range.crop} className="small figures">
          {cropName(range.crop)}: {limitsOf(range)}
        </p>
      ))}
    </div>
  );
}

interface TestListProps {
  laboratoryId: string;
  catalogue: readonly LabTest[];
}

export function TestList(props: TestListProps): ReactElement {
  const { catalogue } = props;
  const t = useMessages(messages);
  const c = useMessages(common);
  const send = useSend();
  const labelOf = useTestLabel();
  const groupsOf = useTestGroups();
  const mayEdit = useAccess().can('manageLab');
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);

  return (
    <>
      {mayEdit && (
        <div className="row wrap">
          <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: 'pick' })}>
            {t('pickTests')}
          </Button>
          <Button onClick={() => setTask({ kind: 'add' })}>{t('addOwnTest')}</Button>
        </div>
      )}
      {catalogue.length === 0 && (
        <Empty icon={Microscope} title={t('noTests')} text={t('noTestsText')} />
      )}
      <div className="columns catalogue">
        {groupsOf(catalogue).map(([title, tests]) => (
          <Section key={title} title={title}>
            <ul className="divided">
              {tests.map((test) => (
                <li key={test._id} className="row">
                  <TestText test={test} />
                  {mayEdit && (
                    <>
                      <IconButton
                        icon={Pencil}
                        label={t('editNamed', { name: labelOf(test) })}
                        onClick={() => setTask({ kind: 'edit', test })}
                      />
                      <IconButton
                        icon={Trash2}
                        label={t('removeNamed', { name: labelOf(test) })}
                        onClick={() => setTask({ kind: 'remove', test })}
                      />
                    </>
                  )}
                </li>
              ))}
            </ul>
          </Section>
        ))}
      </div>
      {task?.kind === 'pick' && <PickDialog {...props} onClose={close} />}
      {task?.kind === 'add' && <TestDialog {...props} onClose={close} />}
      {task?.kind === 'edit' && (
        <TestDialog {...props} test={asNowListed(task.test, catalogue)} onClose={close} />
      )}
      {task?.kind === 'remove' && (
        <ConfirmAction
          danger
          title={t('removeNamed', { name: labelOf(task.test) })}
          confirmLabel={c('delete')}
          action={() => send(archiveLabTest, { _id: task.test._id })}
          onClose={close}
        >
          {t('removeTestText')}
        </ConfirmAction>
      )}
    </>
  );
}
