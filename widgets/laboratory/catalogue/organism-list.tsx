import { useState, type ReactElement } from 'react';
import {
  archiveOrganism,
  createOrganism,
  updateOrganism,
  type Organism,
} from '../../../src/contract/laboratory/catalogue';
import { newId } from '../../../src/domain/ids';
import { asNowListed } from '../../../src/domain/records';
import { common } from '../../../src/i18n/common';
import { resultWords } from '../../../src/i18n/results';
import { usePhrases } from '../../../src/parts/results/use-phrases';
import { ConfirmAction, useAccess, useSend } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { Badge } from '../../../src/ui/feedback';
import { Microscope, Pencil, Plus, Trash2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { messages } from '../messages';
import { OrganismDialog } from './organism-dialog';

type Task = { kind: 'add'; _id: string } | { kind: 'edit' | 'remove'; organism: Organism };

function OrganismText({ organism }: { organism: Organism }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const { name, isThreat, harm, low, high, unit } = organism;
  const limits = [
    low !== null && `${t('low')} ${format.magnitude(low)}`,
    high !== null && `${t('high')} ${format.magnitude(high)}`,
  ].filter(Boolean);
  return (
    <div className="grow">
      <p className="row wrap">
        <strong>
          <em>{name}</em>
        </strong>
        <Badge tone={isThreat ? 'warning' : 'good'}>
          {r(isThreat ? 'kind.threat' : 'kind.beneficial')}
        </Badge>
      </p>
      <p className="muted small">{phrases.about({ ...organism, possibleThreat: harm })}</p>
      <p className="small figures">
        {[...(limits.length > 0 ? limits : [t('noRange')]), unit].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}

interface OrganismListProps {
  laboratoryId: string;
  organisms: readonly Organism[];
}

export function OrganismList({ laboratoryId, organisms }: OrganismListProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const send = useSend();
  const mayEdit = useAccess().can('manageLab');
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  const addButton = mayEdit && (
    <Button variant="primary" icon={Plus} onClick={() => setTask({ kind: 'add', _id: newId() })}>
      {t('addOrganism')}
    </Button>
  );

  return (
    <Section title={t('organisms')} aside={addButton}>
      {organisms.length === 0 && (
        <Empty icon={Microscope} title={t('noOrganisms')} text={t('noOrganismsText')} />
      )}
      <ul className="divided">
        {organisms.map((organism) => (
          <li key={organism._id} className="row">
            <OrganismText organism={organism} />
            {mayEdit && (
              <>
                <IconButton
                  icon={Pencil}
                  label={t('editNamed', organism)}
                  onClick={() => setTask({ kind: 'edit', organism })}
                />
                <IconButton
                  icon={Trash2}
                  label={t('removeNamed', organism)}
                  onClick={() => setTask({ kind: 'remove', organism })}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {task?.kind === 'add' && (
        <OrganismDialog
          ranged
          title={t('addOrganism')}
          onSave={(input) => send(createOrganism, { ...input, _id: task._id, laboratoryId })}
          onCorrect={(input) => send(updateOrganism, { ...input, _id: task._id })}
          onClose={close}
        />
      )}
      {task?.kind === 'edit' && (
        <OrganismDialog
          ranged
          title={task.organism.name}
          organism={asNowListed(task.organism, organisms)}
          onSave={(input, base) => send(updateOrganism, { ...input, _id: task.organism._id, base })}
          onClose={close}
        />
      )}
      {task?.kind === 'remove' && (
        <ConfirmAction
          danger
          title={t('removeNamed', task.organism)}
          confirmLabel={c('delete')}
          action={() => send(archiveOrganism, { _id: task.organism._id })}
          onClose={close}
        >
          {t('removeOrganismText')}
        </ConfirmAction>
      )}
    </Section>
  );
}
