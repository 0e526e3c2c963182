import type { ReactElement } from 'react';
import { lookUpPostalCode } from '../../src/contract/farms/prospects';
import { ADDRESS_PARTS } from '../../src/domain/people';
import { addressWords } from '../../src/i18n/address';
import { useQuery, type FormState } from '../../src/runtime';
import { SelectField, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useDebounced } from '../../src/ui/use-debounced';
import type { CompanyValues } from './company-values';
import { messages } from './messages';

const WHOLE_CODE = /^[\w -]{5,10}$/;

interface AddressSectionProps {
  form: FormState<CompanyValues>;
  required: readonly string[];
}

/** The postal code offers neighbourhoods, but every part can always be typed. */
export function AddressSection({ form, required }: AddressSectionProps): ReactElement {
  const t = useMessages(messages);
  const a = useMessages(addressWords);
  const code = useDebounced(form.values.zipCode.trim());
  const places = useQuery(lookUpPostalCode, WHOLE_CODE.test(code) ? { code } : null).data?.data;
  const chosen =
    places?.findIndex(
      ({ name, province }) => name === form.values.suburb && province === form.values.city,
    ) ?? -1;

  function pick(index: string): void {
    const place = places?.[Number(index)];
    if (place) form.set({ suburb: place.name, city: place.province, state: place.state });
  }

  return (
    <Section title={a('address')}>
      <div className="columns">
        <TextField
          {...form.field('zipCode', 'address.zipCode')}
          label={a('zipCode')}
          optional
          hint={places?.length === 0 ? t('unknownCode') : undefined}
        />
        {places && places.length > 0 && (
          <SelectField
            label={t('places')}
            value={chosen < 0 ? '' : String(chosen)}
            options={places.map(({ name }, index) => ({ value: String(index), label: name }))}
            onChange={pick}
          />
        )}
      </div>
      <div className="columns">
        {ADDRESS_PARTS.filter((part) => part !== 'zipCode').map((part) => (
          <TextField
            key={part}
            {...form.field(part, `address.${part}`)}
            label={a(part)}
            optional={!required.includes(`address.${part}`)}
          />
        ))}
      </div>
    </Section>
  );
}
