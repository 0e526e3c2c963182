import { useState, type ReactElement } from 'react';
import { findCompanies, type CompanyKind } from '../../src/contract/operations/companies';
import type { Company } from '../../src/contract/accounts/company';
import { useQuery } from '../../src/runtime';
import { ComboField, type FieldProps } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';

interface CompanyFieldProps extends Omit<FieldProps<Company | null>, 'label'> {
  kind: CompanyKind;
  /** In place of the kind's name. */
  label?: string;
  /** Offers only this distributor's clients. */
  distributorId?: string;
}

/** Picks a distributor, a client or a laboratory by typing its name. */
export function CompanyField(props: CompanyFieldProps): ReactElement {
  const { kind, label, distributorId, value, onChange, ...field } = props;
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const found = useQuery(findCompanies, { kind, search, distributorId }).data?.companies ?? [];
  // The choice needs its name even when the last search did not find it.
  const companies =
    value && !found.some(({ _id }) => _id === value._id) ? [...found, value] : found;
  return (
    <ComboField
      {...field}
      label={label ?? t(`company.${kind}`)}
      value={value?._id ?? ''}
      options={companies.map(({ _id, name }) => ({ value: _id, label: name }))}
      onSearch={setTyped}
      onChange={(id) => onChange(companies.find(({ _id }) => _id === id) ?? null)}
    />
  );
}
