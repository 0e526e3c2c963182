import type { ReactElement } from 'react';
import type { FormState } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Plus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { messages } from '../messages';
import { changed } from '../rows';
import { OrganismRow } from './organism-row';
import { pathOf, type MeasurementValues } from './values';

interface OrganismSectionProps {
  form: FormState<MeasurementValues>;
  onAdd: () => void;
}

export function OrganismSection({ form, onAdd }: OrganismSectionProps): ReactElement {
  const t = useMessages(messages);
  const { organisms } = form.values;

  function markRestAbsent(): void {
    form.set({
      organisms: organisms.map((entry) =>
        entry.outcome === 'untested' ? { ...entry, outcome: 'absent' } : entry,
      ),
    });
  }

  return (
    <Section title={t('organisms')}>
      <p className="muted small">{t(organisms.length > 0 ? 'organismsHint' : 'noCatalogue')}</p>
      <ul className="entry-rows">
        {organisms.map((entry, index) => (
          <OrganismRow
            key={entry.name}
            entry={entry}
            errorAt={(field) => form.errorAt(`${pathOf(organisms, entry)}.${field}`)}
            onChange={(changes) => form.set({ organisms: changed(organisms, index, changes) })}
          />
        ))}
      </ul>
      <div className="row wrap">
        <Button icon={Plus} onClick={onAdd}>
          {t('addOrganism')}
        </Button>
        {organisms.length > 0 && <Button onClick={markRestAbsent}>{t('restAbsent')}</Button>}
      </div>
    </Section>
  );
}
