import { Suspense, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { currentCycle, readyToSample } from '../../src/domain/crop-cycles';
import { common } from '../../src/i18n/common';
import { failures } from '../../src/i18n/failures';
import { CropDuration } from '../../src/parts/areas/crop-duration';
import { useCropSummary } from '../../src/parts/areas/use-crop-summary';
import { ISSUE_COLOUR } from '../../src/parts/map/area-shape';
import { AreaStatusBadge } from '../../src/parts/status-badges';
import { UnsentBadge } from '../../src/parts/unsent-badge';
import { LinkButton, onDemand, useAccess, useNavigation } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import {
  Archive,
  ArchiveRestore,
  ChartColumn,
  ChartLine,
  Grid3x3,
  NotebookPen,
  Shovel,
  Sprout,
  TestTubes,
  Waypoints,
  X,
} from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { AreaMenu } from './area-menu';
import { AreaVerdict } from './area-verdict';
import { Assignee } from './assignee';
import { messages } from './messages';
import { useArchive } from './use-archive';
import type { ResultLayer } from './use-result-layer';

interface AreaPanelProps {
  area: Area;
  layer: ResultLayer;
  onRedraw: () => void;
  onClose: () => void;
}

const PlanDialog = onDemand(() => import('./plan/plan-dialog'), 'PlanDialog');

const RECORDS = [
  ['samples', TestTubes],
  ['analyses', ChartColumn],
  ['logbook', NotebookPen],
  ['area-profile', ChartLine],
] as const;

function FieldActions({ area }: { area: Area }): ReactElement {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const notify = useNotify();
  const { go, reaches } = useNavigation();
  const restore = useArchive(area._id, false);
  const [planning, setPlanning] = useState(false);
  const areaId = area._id;

  function takeSample(): void {
    if (readyToSample(area.landUse, area.cropCycles.length > 0)) go({ to: 'sampling', areaId });
    else notify('warning', failure('crop_cycle_needed'));
  }

  if (area.archived) {
    return (
      <Button variant="primary" icon={ArchiveRestore} busy={restore.busy} onClick={restore.run}>
        {t('restore')}
      </Button>
    );
  }
  return (
    <div className="territory-actions">
      <Button icon={Waypoints} onClick={() => setPlanning(true)}>
        {t('plan')}
      </Button>
      <Suspense>
        {planning && <PlanDialog area={area} onClose={() => setPlanning(false)} />}
      </Suspense>
      <LinkButton icon={Grid3x3} intent={{ to: 'visit', areaId }}>
        {t('byParts')}
      </LinkButton>
      <LinkButton icon={Sprout} intent={{ to: 'crop-cycle', areaId }}>
        {t('management')}
      </LinkButton>
      {reaches?.({ to: 'sampling', areaId }) !== false && (
        <Button variant="primary" icon={Shovel} onClick={takeSample}>
          {t('takeSample')}
        </Button>
      )}
    </div>
  );
}

export function AreaPanel({ area, layer, onRedraw, onClose }: AreaPanelProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const cropOf = useCropSummary();
  const format = useFormat();
  const mayWork = useAccess().can('fieldWork');
  const cycle = currentCycle(area);
  const targets = area.targetLocations.length;

  return (
    <>
      <div className="territory-heading">
        <div className="stack tight grow">
          <h2>{area.name}</h2>
          <div className="row wrap">
            <AreaStatusBadge status={area.status} />
            <UnsentBadge id={area._id} />
            <Assignee area={area} />
            {area.archived && <Badge icon={Archive}>{t('archivedBadge')}</Badge>}
            {area.error !== null && (
              <Badge tone="danger">{t(area.error === 1 ? 'qrRegistered' : 'qrInvalid')}</Badge>
            )}
            <span className="muted small">{format.hectares(area.areaSize)}</span>
          </div>
        </div>
        {mayWork && <AreaMenu area={area} onRedraw={onRedraw} onGone={onClose} />}
        <IconButton icon={X} label={c('close')} onClick={onClose} />
      </div>
      <Suspense>{layer.onChange && <AreaVerdict area={area} choice={layer.choice} />}</Suspense>
      {area.statusReason && <p className="muted small prose">{area.statusReason}</p>}
      <Facts
        facts={[
          [t('crop'), cropOf(area)],
          [t('duration'), cycle && <CropDuration cycle={cycle} />],
        ]}
      />
      <div className="territory-legend small">
        {targets > 0 && (
          <span className="row">
            <X />
            {t('targets', { count: targets })}
          </span>
        )}
        {cycle && cycle.crop.issueArea.length > 0 && (
          <span className="row">
            <span className="territory-swatch" style={{ background: ISSUE_COLOUR }} />
            {t('issueArea')}
          </span>
        )}
      </div>
      <div className="territory-records">
        {RECORDS.map(([to, icon]) => (
          <LinkButton key={to} variant="quiet" icon={icon} intent={{ to, areaId: area._id }}>
            {t(`record.${to}`)}
          </LinkButton>
        ))}
      </div>
      {mayWork && <FieldActions area={area} />}
    </>
  );
}
