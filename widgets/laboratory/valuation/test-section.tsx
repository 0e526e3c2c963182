import type { ReactElement } from 'react';
import type { AssayKind } from '../../../src/domain/results';
import { valuationWords } from '../../../src/i18n/valuation';
import type { FormState } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { NumberField } from '../../../src/ui/fields';
import { Plus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { messages } from '../messages';
import { changed } from '../rows';
import { PlateRow } from './plate-row';
import { BLANK_PLATE, pathOfTest, type PlateEntry, type ValuationValues } from './values';

interface TestSectionProps {
  kind: AssayKind;
  form: FormState<ValuationValues>;
}

/** One plate test. Its negative control comes with the first strain, and is the last to go. */
export function TestSection({ kind, form }: TestSectionProps): ReactElement {
  const t = useMessages(messages);
  const v = useMessages(valuationWords);
  const plates = form.values[kind];
  const setPlates = (next: PlateEntry[]): void => form.set({ [kind]: next });
  const started = plates.length > 0 ? plates : [{ ...BLANK_PLATE, name: t('control') }];
  const addButton = (
    <Button icon={Plus} onClick={() => setPlates([...started, BLANK_PLATE])}>
      {t('addStrain')}
    </Button>
  );
  return (
    <Section title={v(`assay.${kind}`)} aside={addButton}>
      {plates.map((plate, index) => {
        const path = `${pathOfTest(kind)}.${index}`;
        const isControl = index === 0;
        const remove = (): void => setPlates(plates.toSpliced(index, 1));
        return (
          <PlateRow
            key={index}
            title={isControl ? t('control') : `${v('strain')} ${index}`}
            nameLabel={isControl ? t('control') : v('strain')}
            nameError={form.errorAt(`${path}.name`)}
            entry={plate}
            onChange={(changes) => setPlates(changed(plates, index, changes))}
            onRemove={isControl && plates.length > 1 ? undefined : remove}
          >
            <NumberField
              label={t('index')}
              value={plate.value}
              error={form.errorAt(`${path}.solubilization`)}
              data-column={kind}
              onChange={(value) => setPlates(changed(plates, index, { value }))}
            />
          </PlateRow>
        );
      })}
    </Section>
  );
}
