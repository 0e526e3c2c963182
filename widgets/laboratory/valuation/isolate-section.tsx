import type { ReactElement } from 'react';
import { resultWords } from '../../../src/i18n/results';
import { valuationWords } from '../../../src/i18n/valuation';
import { yesOrNo } from '../../../src/i18n/results/phrases';
import type { FormState } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { TextField } from '../../../src/ui/fields';
import { Plus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { messages } from '../messages';
import { changed } from '../rows';
import { PlateRow } from './plate-row';
import { BLANK_PLATE, type IsolateEntry, type PlateEntry, type ValuationValues } from './values';

interface ConfrontationsProps {
  rows: PlateEntry[];
  errorAt: (path: string) => string | undefined;
  onChange: (rows: PlateEntry[]) => void;
}

function Confrontations({ rows, errorAt, onChange }: ConfrontationsProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const v = useMessages(valuationWords);
  return (
    <div className="stack confrontations">
      {rows.map((row, index) => (
        <PlateRow
          key={index}
          title={`${t('confrontation')} ${index + 1}`}
          nameLabel={t('antagonist')}
          nameError={errorAt(`${index}.name`)}
          entry={row}
          onChange={(changes) => onChange(changed(rows, index, changes))}
          onRemove={() => onChange(rows.toSpliced(index, 1))}
        >
          {/* Not a number field, whose keypad on a phone has no minus sign. */}
          <TextField
            label={`${v('inhibition')}, %`}
            autoComplete="off"
            value={row.value}
            error={errorAt(`${index}.percentage`)}
            data-column="inhibition"
            onChange={(value) => onChange(changed(rows, index, { value }))}
          />
          <TextField
            label={r('bioControl')}
            value={yesOrNo(r, row.bioControl)}
            error={errorAt(`${index}.bioControl`)}
            onChange={(bioControl) => onChange(changed(rows, index, { bioControl }))}
          />
        </PlateRow>
      ))}
      <div>
        <Button variant="quiet" icon={Plus} onClick={() => onChange([...rows, BLANK_PLATE])}>
          {t('addConfrontation')}
        </Button>
      </div>
    </div>
  );
}

export function IsolateSection({ form }: { form: FormState<ValuationValues> }): ReactElement {
  const t = useMessages(messages);
  const v = useMessages(valuationWords);
  const { isolates } = form.values;
  const change = (index: number, changes: Partial<IsolateEntry>): void =>
    form.set({ isolates: changed(isolates, index, changes) });
  const add = (): void =>
    form.set({ isolates: [...isolates, { ...BLANK_PLATE, confrontations: [] }] });
  return (
    <Section
      title={v('isolates')}
      aside={
        <Button icon={Plus} onClick={add}>
          {t('addIsolate')}
        </Button>
      }
    >
      {isolates.map((isolate, index) => (
        <div key={index} className="stack">
          <PlateRow
            title={`${v('isolate')} ${index + 1}`}
            nameLabel={v('isolate')}
            nameError={form.errorAt(`regionalized.${index}.name`)}
            entry={isolate}
            onChange={(changes) => change(index, changes)}
            onRemove={() => form.set({ isolates: isolates.toSpliced(index, 1) })}
          />
          <Confrontations
            rows={isolate.confrontations}
            errorAt={(path) => form.errorAt(`regionalized.${index}.confrontations.${path}`)}
            onChange={(confrontations) => change(index, { confrontations })}
          />
        </div>
      ))}
    </Section>
  );
}
