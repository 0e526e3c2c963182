import { useState, type ReactElement } from 'react';
import { listResultChoices } from '../../contract/results/attention';
import { parseCalendarDate } from '../../domain/date-parsing';
import { localDay } from '../../domain/dates';
import { propertyCode } from '../../domain/readings/identity';
import { common } from '../../i18n/common';
import { testWords } from '../../i18n/tests';
import { useQuery } from '../../runtime';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { ChoiceField, SelectField } from '../../ui/fields/choice';
import { DateField } from '../../ui/fields/text';
import { useMessages } from '../../ui/language';
import { useTestOptions } from '../results/use-test-options';
import { NAMED_LAYERS, type LayerButtonProps } from './choice';
import { messages as dialogWords } from './dialog-messages';
import { messages } from './messages';

export function TestName({ test }: { test: string }): string {
  const names = useMessages(testWords);
  const code = propertyCode(test);
  return code ? names(`test.${code}`) : test;
}

export function LayerDialog({
  choice,
  clientId,
  onChange,
  onClose,
}: LayerButtonProps & { onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const own = useMessages(dialogWords);
  const c = useMessages(common);
  const [layer, setLayer] = useState(choice.layer);
  const [typed, setTyped] = useState(choice.date ?? '');
  const named = NAMED_LAYERS.filter((name) => clientId !== undefined || name !== 'status');
  const isTest = !named.some((name) => name === layer);
  const choices = useQuery(listResultChoices, { client: clientId }).data;
  const tests = useTestOptions(choices?.tests, isTest ? layer : undefined);

  function show(): void {
    // A date that is half typed, or still to come, means today.
    const isPast = layer !== 'status' && parseCalendarDate(typed) !== null && typed < localDay();
    onChange({ layer, date: isPast ? typed : undefined });
    onClose();
  }

  return (
    <Dialog title={t('colourBy')} onClose={onClose}>
      <ChoiceField
        label={t('colourBy')}
        hideLabel
        value={layer}
        options={named.map((value) => ({ value, label: t(`layer.${value}`) }))}
        onChange={setLayer}
      />
      <SelectField
        label={own('test')}
        placeholder={c('choose')}
        value={isTest ? layer : ''}
        options={tests}
        onChange={(next) => setLayer(next || 'threat')}
      />
      {layer !== 'status' && (
        <DateField
          label={own('date')}
          hint={own('dateHint')}
          optional
          max={localDay()}
          value={typed}
          onChange={setTyped}
        />
      )}
      <DialogActions>
        <Button variant="primary" onClick={show}>
          {own('show')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
