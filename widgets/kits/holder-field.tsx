import { useState, type ReactElement } from 'react';
import { listKitHolders } from '../../src/contract/sampling/kit-stock';
import { useQuery, type Bound } from '../../src/runtime';
import { ComboField, type Option } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';

/** Holds the id of a distributor or farm, or '' for the caller's own stock. */
export function HolderField({ onChange, ...field }: Bound<string>): ReactElement {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<Option>();
  const holders = useQuery(listKitHolders, { search: useDebounced(typed) }).data?.holders ?? [];
  const options = holders.map(({ _id, name }) => ({ value: _id, label: name }));
  // The choice needs its name even when the last search did not find it.
  if (chosen && !options.some(({ value }) => value === chosen.value)) options.push(chosen);

  return (
    <ComboField
      {...field}
      label={t('holder')}
      hint={t('holderHint')}
      optional
      options={options}
      onSearch={setTyped}
      onChange={(id) => {
        setChosen(options.find(({ value }) => value === id));
        onChange(id);
      }}
    />
  );
}
