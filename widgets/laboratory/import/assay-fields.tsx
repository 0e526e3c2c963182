import type { ReactElement } from 'react';
import type { Organism } from '../../../src/contract/laboratory/catalogue';
import { SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import type { Plan } from './use-plan';

export function AssayFields({
  plan,
  organisms,
}: {
  plan: Plan;
  organisms: Organism[];
}): ReactElement | null {
  const t = useMessages(messages);
  const open = plan.assays.filter(({ needsChoice }) => needsChoice);
  if (open.length === 0) return null;
  const options = organisms.map(({ name }) => ({ value: name, label: name }));
  const isShared = (organism: Organism): boolean =>
    plan.assays.filter((assay) => assay.organism === organism).length > 1;
  return (
    <section className="stack tight">
      <h3>{t('assays')}</h3>
      <p className="muted small">{t('assaysHint')}</p>
      <div className="columns">
        {open.map(({ key, name, organism }) => (
          <SelectField
            key={key}
            label={name || t('unnamedAssay')}
            placeholder={t('leaveOut')}
            options={options}
            value={organism?.name ?? ''}
            error={organism && isShared(organism) ? t('sharedOrganism') : undefined}
            onChange={(chosen) => plan.chooseOrganism(key, chosen)}
          />
        ))}
      </div>
    </section>
  );
}
