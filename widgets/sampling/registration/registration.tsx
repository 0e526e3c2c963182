import type { ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { checkNoAdvisor } from '../../../src/contract/sampling/registration';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { useAccess, useDraft, useQuery, type Draft, type FormDraft } from '../../../src/runtime';
import { ChoiceField, optionsOf } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { Loading } from '../../../src/ui/states';
import { useStyles } from '../../../src/ui/styles';
import { messages } from '../messages';
import css from '../styles.css?inline';
import {
  BAGS_DRAFT,
  OFFERED_TYPES,
  REGISTRATION_DRAFT,
  type BagValues,
  type RegistrationDraft,
} from './drafts';
import { MaterialForm } from './material-form';
import { NoAdvisorForm } from './no-advisor-form';

interface FormsProps {
  clientId: string;
  material: Draft<RegistrationDraft>;
  bags: FormDraft<BagValues>;
}

function Forms({ clientId, material, bags }: FormsProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const soilOnly = useAccess().holds('sampling_hide_sample_type');
  const mayGoAlone = useQuery(checkNoAdvisor, {}).data?.allowed ?? false;
  const { type } = useSnapshot(material.state, { sync: true });
  const offered = OFFERED_TYPES.filter((key) => key !== 'NO_ADVISOR' || mayGoAlone).filter(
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
        onChange={(chosen) => (material.state.type = chosen)}
      />
    </Section>
  );
  return type === 'NO_ADVISOR' ? (
    <NoAdvisorForm clientId={clientId} draft={bags}>
      {selector()}
    </NoAdvisorForm>
  ) : (
    <MaterialForm clientId={clientId} type={type} draft={material} selector={selector} />
  );
}

/** Registers samples that come from no mapped area. */
export function Registration({ clientId }: { clientId: string }): ReactElement {
  const material = useDraft(REGISTRATION_DRAFT, clientId);
  const bags = useDraft(BAGS_DRAFT, clientId);
  if (!material || !bags) return <Loading />;
  return <Forms key={clientId} clientId={clientId} material={material} bags={bags} />;
}
