import type { ReactElement } from 'react';
import type { AttentionFilter, Choices } from '../../src/contract/results/attention';
import { useCropName } from '../../src/parts/crops';
import { useTestOptions } from '../../src/parts/results/use-test-options';
import type { AttentionChoice } from '../../src/runtime/intents';
import { SelectField } from '../../src/ui/fields/choice';
import type { Option } from '../../src/ui/fields/field';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

const FILTERS = ['test', 'crop', 'client', 'advisor'] as const;

interface FiltersProps {
  filter: AttentionFilter;
  choices: Choices | undefined;
  onChange: (changes: AttentionChoice) => void;
}

const byLabel = (options: Option<string>[] = []): Option<string>[] =>
  options.sort((a, b) => a.label.localeCompare(b.label));

const optionOf = ({ _id, name }: { _id: string; name: string }): Option<string> => ({
  value: _id,
  label: name,
});

export function Filters({ filter, choices, onChange }: FiltersProps): ReactElement {
  const t = useMessages(messages);
  const cropName = useCropName();
  const options = {
    test: useTestOptions(choices?.tests, filter.test),
    crop: byLabel(choices?.crops.map((value) => ({ value, label: cropName(value) }))),
    client: choices?.clients.map(optionOf) ?? [],
    advisor: byLabel(choices?.advisors.map(optionOf)),
  };
  // One farm has no use for a choice of farms or of their advisors.
  const isOneFarm = options.client.length === 1 && !filter.client && !filter.advisor;

  return (
    <div className="attention-filters">
      {FILTERS.slice(0, isOneFarm ? 2 : undefined).map((name) => {
        const value = filter[name] ?? '';
        // A colleague's link may name one that this user cannot choose, which must still be cleared.
        const isListed = !value || options[name].some((option) => option.value === value);
        return (
          <SelectField
            key={name}
            label={t(`filter.${name}`)}
            hideLabel
            placeholder={t(`every.${name}`)}
            value={value}
            options={isListed ? options[name] : [...options[name], { value, label: '…' }]}
            onChange={(next) =>
              onChange({ [name]: next || undefined, ...(name === 'test' && { layer: undefined }) })
            }
          />
        );
      })}
    </div>
  );
}
