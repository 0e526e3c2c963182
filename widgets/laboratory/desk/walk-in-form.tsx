import { useState, type ReactElement } from 'react';
import {
  listCustomers,
  MAX_BAGS,
  registerWalkIn,
  type Customer,
} from '../../../src/contract/laboratory/front-desk';
import type { ReplyOf } from '../../../src/contract/toolkit';
import { newId } from '../../../src/domain/ids';
import { isDepthOrBlank, parseDepth } from '../../../src/domain/readings/depth';
import { groupProperties } from '../../../src/domain/readings/grouping';
import { isOrganism } from '../../../src/domain/readings/reading';
import { PLANT_PARTS, type PlantPart } from '../../../src/domain/samples';
import { resultWords } from '../../../src/i18n/results';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { CropField } from '../../../src/parts/crop-field';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { DepthField } from '../../../src/parts/samples/depth-field';
import { Form, useKeptForm, useQuery, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import {
  CheckField,
  ComboField,
  MultiChoiceField,
  NumberField,
  optionsOf,
  SelectField,
  TextArea,
  TextField,
} from '../../../src/ui/fields';
import { PackageCheck } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { useDebounced } from '../../../src/ui/use-debounced';
import type { Laboratory } from '../in-laboratory';
import { messages as labWords } from '../messages';
import { messages } from './messages';

export type Registered = ReplyOf<typeof registerWalkIn>;

const BLANK = {
  customer: null as Customer | null,
  name: '',
  email: '',
  phone: '',
  count: '',
  names: '',
  testIds: [] as string[],
  hasValuation: false,
  crop: '',
  depth: '',
  plantPart: '' as PlantPart | '',
};

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** Bags beyond the names that were given are numbered. */
function bagsOf({ count, names }: typeof BLANK): string[] {
  const named = linesOf(names);
  const length = Math.min(MAX_BAGS + 1, Number(count) || named.length);
  return Array.from({ length }, (_, index) => named[index] ?? String(index + 1));
}

function CustomerField({
  laboratoryId,
  chosen,
  onChange,
}: {
  laboratoryId: string;
  chosen: Customer | null;
  onChange: (customer: Customer | null) => void;
}): ReactElement {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const found = useQuery(listCustomers, { laboratoryId, search }).data?.customers ?? [];
  const customers = [
    ...(chosen ? [chosen] : []),
    ...found.filter(({ _id }) => _id !== chosen?._id),
  ];
  return (
    <ComboField
      optional
      label={t('returning')}
      options={customers.map(({ _id, name, email, phone }) => ({
        value: _id,
        label: [name, email, phone].filter(Boolean).join(' · '),
      }))}
      value={chosen?._id ?? ''}
      onSearch={setTyped}
      onChange={(id) => onChange(customers.find(({ _id }) => _id === id) ?? null)}
    />
  );
}

interface WalkInFormProps {
  laboratory: Laboratory;
  onDone: (registered: Registered) => void;
}

export function WalkInForm({
  laboratory: { laboratoryId, tests },
  onDone,
}: WalkInFormProps): ReactElement {
  const [t, l, word] = [useMessages(messages), useMessages(labWords), useMessages(vocabulary)];
  const r = useMessages(resultWords);
  const [send, label] = [useSend(), useTestLabel()];
  // The server makes the samples' ids, so only this key can stop a second registration.
  const [key, setKey] = useState(newId);
  const form = useKeptForm({
    keptAs: ['walk-in', laboratoryId],
    sendsUnder: [key, setKey],
    initial: BLANK,
    struct: registerWalkIn.request,
    rules: ({ count, names, depth }) => ({
      count: !/^\s*\d*\s*$/.test(count)
        ? 'not_whole'
        : count.trim() !== '' && Number(count) < linesOf(names).length && 'mismatch',
      depth: !isDepthOrBlank(depth) && 'not_a_depth',
    }),
    toInput(values) {
      const { customer, crop, plantPart } = values;
      const { name, email, phone } = customer ? BLANK : values;
      return {
        ...{ laboratoryId, name, email, phone, crop, plantPart },
        customerId: customer?._id,
        // A test that has left the catalogue has no box to untick.
        testIds: values.testIds.filter((id) => tests.some(({ _id }) => _id === id)),
        bags: bagsOf(values),
        tracingStatus: values.hasValuation ? 'INITIAL' : 'MONITORING',
        depth: parseDepth(values.depth),
        notes: undefined,
      };
    },
    onSubmit: (input) => send(registerWalkIn, input, key).then(onDone),
  });
  const inOrder = [
    ...groupProperties(tests).flatMap(([, own]) => own),
    ...tests.filter(isOrganism),
  ];
  const bagFault = bagsOf(form.values)
    .map((_, index) => form.errorAt(`bags.${index}`))
    .find(Boolean);

  return (
    <Form form={form}>
      <CustomerField
        laboratoryId={laboratoryId}
        chosen={form.values.customer}
        onChange={(customer) => form.set({ customer })}
      />
      {!form.values.customer && (
        <div className="columns">
          <TextField {...form.field('name')} label={t('name')} autoComplete="off" />
          <TextField
            {...form.field('email')}
            optional
            type="email"
            label={t('email')}
            autoComplete="off"
          />
          <TextField
            {...form.field('phone')}
            optional
            type="tel"
            label={t('phone')}
            autoComplete="off"
          />
        </div>
      )}
      <div className="columns">
        <NumberField
          {...form.field('count')}
          error={form.errorAt('count') ?? form.errorAt('bags')}
          label={t('count')}
        />
        <TextArea
          {...form.field('names')}
          error={bagFault}
          optional
          label={t('names')}
          hint={t('namesHint')}
        />
      </div>
      <div className="columns">
        <CropField {...form.field('crop')} optional label={r('crop')} />
        <DepthField {...form.field('depth')} optional />
        <SelectField
          {...form.field('plantPart')}
          label={l('material')}
          placeholder={t('soil')}
          options={optionsOf(PLANT_PARTS, (part) => word(`plantPart.${part}`))}
        />
      </div>
      <MultiChoiceField
        {...form.field('testIds')}
        optional
        label={t('tests')}
        options={inOrder.map((test) => ({ value: test._id, label: label(test) }))}
      />
      <CheckField {...form.field('hasValuation')} label={t('withValuation')} />
      <div className="row">
        <Button type="submit" variant="primary" icon={PackageCheck} busy={form.busy}>
          {t('register')}
        </Button>
      </div>
    </Form>
  );
}
