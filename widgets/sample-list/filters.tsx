import type { ReactElement } from 'react';
import { getArea } from '../../src/contract/farms/areas';
import { SAMPLE_STATUSES, type SampleStatus } from '../../src/domain/sample-status';
import { isAnalysisFolio } from '../../src/domain/samples';
import { vocabulary } from '../../src/i18n/vocabulary';
import { LinkButton, useQuery } from '../../src/runtime';
import { ChoiceField, optionsOf, SearchField, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export interface Filter {
  status: SampleStatus | 'ALL';
  search: string;
  folio: string;
}

export const NO_FILTER: Filter = { status: 'ALL', search: '', folio: '' };

interface FiltersProps {
  areaId: string | undefined;
  filter: Filter;
  onChange: (changes: Partial<Filter>) => void;
}

const STATUSES = ['ALL', ...SAMPLE_STATUSES] as const;

export function Filters({ areaId, filter, onChange }: FiltersProps): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const area = useQuery(getArea, areaId ? { id: areaId } : null).data?.soilArea;
  const folio = filter.folio.trim();
  return (
    <>
      {areaId ? (
        <div className="row apart sample-area">
          <h2 className="page-title grow">{area?.name ?? t('oneArea')}</h2>
          <LinkButton intent={{ to: 'samples' }}>{t('allAreas')}</LinkButton>
        </div>
      ) : (
        <div className="sample-filters">
          <SearchField
            label={t('search')}
            value={filter.search}
            onChange={(search) => onChange({ search })}
          />
          <TextField
            label={t('folio')}
            hideLabel
            placeholder={t('folioShort')}
            inputMode="numeric"
            autoComplete="off"
            value={filter.folio}
            error={folio && !isAnalysisFolio(folio) ? t('badFolio') : undefined}
            onChange={(typed) => onChange({ folio: typed })}
          />
        </div>
      )}
      <ChoiceField
        label={t('status')}
        hideLabel
        scroll
        options={optionsOf(STATUSES, (key) =>
          key === 'ALL' ? t('all') : word(`sampleStatus.${key}`),
        )}
        value={filter.status}
        onChange={(status) => onChange({ status })}
      />
    </>
  );
}
