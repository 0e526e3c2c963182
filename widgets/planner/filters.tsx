import type { ReactElement } from 'react';
import type { Planner } from '../../src/contract/results/planner';
import { DUE_REASONS } from '../../src/domain/planner';
import { optionsOf, SelectField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';
import type { Filter } from './rows';

interface FiltersProps {
  planner: Planner;
  filter: Filter;
  onChange: (filter: Filter) => void;
  onDistributor: (distributorId: string) => void;
}

const optionOf = ({ _id, name }: { _id: string; name: string }) => ({ value: _id, label: name });

export function Filters({ planner, filter, onChange, onDistributor }: FiltersProps): ReactElement {
  const t = useMessages(messages);
  return (
    <div className="columns pair">
      {planner.distributors.length > 1 && (
        <SelectField
          label={t('distributor')}
          value={planner.distributorId ?? ''}
          options={planner.distributors.map(optionOf)}
          onChange={onDistributor}
        />
      )}
      <SelectField
        label={t('reason')}
        placeholder={t('allReasons')}
        value={filter.reason ?? ''}
        options={optionsOf([...DUE_REASONS, 'any'] as const, (reason) => t(`reason.${reason}`))}
        onChange={(reason) => onChange({ ...filter, reason: reason || undefined })}
      />
      <SelectField
        label={t('client')}
        placeholder={t('allClients')}
        value={filter.client ?? ''}
        options={planner.clients.map(optionOf)}
        onChange={(client) => onChange({ ...filter, client: client || undefined })}
      />
    </div>
  );
}
