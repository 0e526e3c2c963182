import { useState, type ReactElement } from 'react';
import { searchCropZones } from '../../src/contract/advice/projects';
import { ZonePicker } from '../../src/parts/zone-picker';
import { useQuery, type FormState } from '../../src/runtime';
import { TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useDebounced } from '../../src/ui/use-debounced';
import { asZone, zonesInUse, type DesignValues } from './design-values';
import { messages } from './messages';

interface ContrastSectionProps {
  form: FormState<DesignValues>;
  side: 'main' | 'secondary';
  title: string;
  clientId: string;
  fixed: boolean;
}

export function ContrastSection({
  form,
  side,
  title,
  clientId,
  fixed,
}: ContrastSectionProps): ReactElement {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const found =
    useQuery(searchCropZones, fixed ? null : { clientId, search }).data?.cropZones ?? [];
  const taken = zonesInUse(form.values).map(({ _id }) => _id);
  return (
    <Section title={title}>
      <TextField {...form.field(`${side}Name`, `${side}Contrast.name`)} label={t('sideName')} />
      <ZonePicker
        {...form.field(`${side}Zones`, `${side}Contrast.cropZones`)}
        label={t('addZone')}
        disabled={fixed}
        offered={found.filter(({ _id }) => !taken.includes(_id)).map(asZone)}
        onSearch={setTyped}
      />
    </Section>
  );
}
