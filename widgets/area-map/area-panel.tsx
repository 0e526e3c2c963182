import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/areas';
import { daysGrowing, readyToSample } from '../../src/domain/crop-cycles';
import { localDay } from '../../src/domain/dates';
import { common } from '../../src/i18n/common';
import { failures } from '../../src/i18n/failures';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { AreaStatusBadge } from '../../src/parts/status-badges';
import { LinkButton, useAccess, useNavigation } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { ChartColumn, Shovel, Sprout, X } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

export function AreaPanel({ area, onClose }: { area: Area; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const word = useMessages(vocabulary);
  const failure = useMessages(failures);
  const cropName = useCropName();
  const format = useFormat();
  const notify = useNotify();
  const { go } = useNavigation();
  const { can } = useAccess();

  const areaId = area._id;
  const isSterile = area.landUse === 'sterile';
  const cycle = isSterile ? undefined : area.cropCycles.at(-1);
  const days = cycle ? daysGrowing(cycle, localDay()) : null;
  const noCrop = isSterile ? word('landUse.sterile') : t('noCrop');

  function takeSample(): void {
    if (readyToSample(area.landUse, cycle !== undefined)) go({ to: 'sampling', areaId });
    else notify('warning', failure('crop_cycle_needed'));
  }

  return (
    <>
      <div className="row apart">
        <div className="stack tight grow">
          <h2>{area.name}</h2>
          <div className="row wrap">
            <AreaStatusBadge status={area.status} />
            {area.error !== null && (
              <Badge tone="danger">{t(area.error === 1 ? 'qrRegistered' : 'qrInvalid')}</Badge>
            )}
            <span className="muted small">{format.hectares(area.areaSize)}</span>
          </div>
        </div>
        <IconButton icon={X} label={c('close')} onClick={onClose} />
      </div>
      <Facts
        facts={[
          [t('crop'), cycle ? cropName(cycle.crop.cropName) : noCrop],
          [t('duration'), cycle && (days === null ? t('onHold') : t('days', { count: days }))],
        ]}
      />
      <div className="territory-actions">
        <LinkButton icon={ChartColumn} intent={{ to: 'analyses', areaId }}>
          {t('results')}
        </LinkButton>
        {can('fieldWork') && (
          <>
            <LinkButton icon={Sprout} intent={{ to: 'crop-cycle', areaId }}>
              {t('management')}
            </LinkButton>
            <Button variant="primary" icon={Shovel} onClick={takeSample}>
              {t('takeSample')}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
