import { useState, type ReactElement } from 'react';
import { checkNoAdvisor } from '../../../src/contract/registration';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { useAccess, useQuery } from '../../../src/runtime';
import { ChoiceField, optionsOf } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useStyles } from '../../../src/ui/styles';
import { messages } from '../messages';
import css from '../styles.css?inline';
import { MaterialForm } from './material-form';
import { NoAdvisorForm } from './no-advisor-form';

const TYPES = [
  'CLASSIC',
  'MAS_VEGETABLE',
  'VEGETABLE',
  'COMPOST',
  'SUBSTRATUM',
  'PRODUCT',
  'NO_ADVISOR',
] as const;
type Offered = (typeof TYPES)[number];

/** Registers samples that come from no mapped area. */
export function Registration({ clientId }: { clientId: string }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const soilOnly = useAccess().holds('sampling_hide_sample_type');
  const mayGoAlone = useQuery(checkNoAdvisor, {}).data?.allowed ?? false;
  const [type, setType] = useState<Offered | ''>('');
  const offered = TYPES.filter((key) => key !== 'NO_ADVISOR' || mayGoAlone).filter(
    (key) => key !== 'MAS_VEGETABLE' || !soilOnly,
  );

  const selector = (error?: string): ReactElement => (
    <Section title={t('withoutArea')}>
      <p className="muted small">{t('withoutAreaText')}</p>
      <ChoiceField
        label={s('material')}
        options={optionsOf(offered, (key) => word(`material.${key}`))}
        value={type}
        error={error}
        onChange={setType}
      />
    </Section>
  );
  return type === 'NO_ADVISOR' ? (
    <NoAdvisorForm clientId={clientId}>{selector()}</NoAdvisorForm>
  ) : (
    <MaterialForm clientId={clientId} type={type} selector={selector} />
  );
}
