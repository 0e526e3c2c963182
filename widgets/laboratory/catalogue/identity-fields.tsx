import { useState, type ReactElement } from 'react';
import { isPropertyCode, PROPERTY_CODES, usualUnit } from '../../../src/domain/readings/properties';
import { MATERIALS, ORGANISM_TYPES, TEST_KINDS } from '../../../src/domain/readings/reading';
import { resultWords } from '../../../src/i18n/results';
import { testWords } from '../../../src/i18n/tests';
import type { FormState } from '../../../src/runtime';
import { ChoiceField, optionsOf, SelectField, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { MethodField, UnitField } from '../test-fields';
import { named, type TestValues } from './values';

interface FieldsProps {
  form: FormState<TestValues>;
}

function PropertyFields({ form }: FieldsProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  const { test, material } = form.values;
  // Not worked out from the name, or typing "bulk density" would turn into boron at its first letter.
  const [isBuiltIn, setBuiltIn] = useState(isPropertyCode(test));

  function pick(code: string): void {
    setBuiltIn(isPropertyCode(code));
    form.set({ test: code, unit: (isPropertyCode(code) && usualUnit(code, material)) || '' });
  }
  return (
    <>
      <ChoiceField
        {...form.field('material')}
        label={t('material')}
        options={optionsOf(MATERIALS, (one) => names(`material.${one}`))}
      />
      <SelectField
        label={r('test')}
        placeholder={t('ownTest')}
        value={isBuiltIn ? test : ''}
        error={isBuiltIn ? form.errorAt('test') : undefined}
        options={optionsOf(PROPERTY_CODES, (code) => names(`test.${code}`))}
        onChange={pick}
      />
      {!isBuiltIn && <TextField {...form.field('test')} label={r('column.name')} />}
    </>
  );
}

function OrganismFields({ form }: FieldsProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  return (
    <>
      <TextField
        {...form.field('test')}
        label={r('column.name')}
        onChange={(test) => form.set(named(test))}
      />
      <ChoiceField
        {...form.field('organismType')}
        label={r('organismType')}
        options={optionsOf(ORGANISM_TYPES, (type) => r(`type.${type}`))}
      />
      {form.values.kind === 'threat' && (
        <TextField {...form.field('harm')} label={t('harm')} hint={t('harmHint')} optional />
      )}
    </>
  );
}

/** What a test measures, and how. */
export function TestIdentityFields({ form }: FieldsProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  return (
    <>
      <ChoiceField
        {...form.field('kind')}
        label={t('kind')}
        options={optionsOf(TEST_KINDS, (kind) => r(`kind.${kind}`))}
      />
      {form.values.kind === 'property' ? (
        <PropertyFields form={form} />
      ) : (
        <OrganismFields form={form} />
      )}
      <div className="columns pair">
        <MethodField {...form.field('method')} optional />
        <UnitField {...form.field('unit')} optional />
      </div>
    </>
  );
}
