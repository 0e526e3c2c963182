import { useMemo, useState, type ReactElement } from 'react';
import { ref, useSnapshot } from 'valtio';
import type { Area } from '../../../src/contract/farms/areas';
import { contains, extentOf } from '../../../src/domain/geometry/boundary';
import { roundPoint, type LatLng } from '../../../src/domain/geometry/point';
import { PLAN_DECIMALS } from '../../../src/domain/plans';
import { MAX_SUBSAMPLES } from '../../../src/domain/samples';
import { common } from '../../../src/i18n/common';
import type { Marker, Shape } from '../../../src/map/surface';
import { DraftWarning } from '../../../src/parts/draft-status';
import { areaShape, WORKED_FIELD } from '../../../src/parts/map/area-shape';
import { MapView } from '../../../src/parts/map/map-view';
import { useDraft, type Draft } from '../../../src/runtime';
import { LeaveDialog } from '../../../src/runtime/leave-dialog';
import { Button, IconButton } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { Eraser, Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { useStyles } from '../../../src/ui/styles';
import { useNotify } from '../../../src/ui/toasts';
import { PLAN_DRAFT, type PlanDraft } from '../drafts';
import { messages } from './messages';
import { PatternFields } from './pattern-fields';
import css from './plan.css?inline';
import { useSavePlan } from './use-save-plan';

interface PlanDialogProps {
  area: Area;
  onClose: () => void;
}

const ROUTE = { stroke: WORKED_FIELD.stroke, weight: 2, dashed: true };

function Editor({
  area,
  draft,
  onClose,
}: PlanDialogProps & { draft: Draft<PlanDraft> }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const changed = useSnapshot(draft.state, { sync: true }).points;
  const points: readonly LatLng[] = changed ?? area.targetLocations;
  const [chosen, setChosen] = useState<number | null>(null);
  const [asking, setAsking] = useState(false);
  const [focus] = useState(() => ({ points: extentOf(area), zoom: 20 }));
  const strays = points.filter((at) => !contains(area, at)).length;

  function show(next: readonly LatLng[], selected: number | null = null): void {
    draft.state.base ??= ref({ targetLocations: area.targetLocations });
    draft.state.points = ref(next.map((at) => roundPoint(at, PLAN_DECIMALS)));
    setChosen(selected);
  }

  function add(at: LatLng): void {
    if (!contains(area, at)) notify('warning', t('tapInside'));
    else if (points.length >= MAX_SUBSAMPLES)
      notify('warning', t('tooMany', { max: MAX_SUBSAMPLES }));
    else show([...points, at]);
  }

  async function close(): Promise<void> {
    await draft.discard();
    onClose();
  }

  const keep = useSavePlan(area, draft, close);

  const field = useMemo(() => areaShape(area, WORKED_FIELD), [area]);
  const route: Shape = { id: 'route', figure: { kind: 'line', points }, paint: ROUTE };
  const markers = points.map((at, index): Marker => {
    const kind = contains(area, at) ? (index === chosen ? 'chosen' : 'point') : 'stray';
    const [text, title] = [String(index + 1), t('point', { number: index + 1 })];
    return { id: String(index), at, kind, text, title, draggable: true };
  });

  return (
    <Dialog
      title={t('title', { name: area.name })}
      onClose={changed ? () => setAsking(true) : onClose}
      wide
    >
      <DraftWarning draft={draft} />
      <PatternFields area={area} onPlan={show} />
      <MapView
        inset
        label={t('map')}
        shapes={[...field, route]}
        markers={markers}
        focus={focus}
        onTap={add}
        onMarkerTap={(id) => setChosen(Number(id))}
        onMarkerDrag={(id, at) => show(points.with(Number(id), at), Number(id))}
      />
      <div className="row">
        <p className={`grow small ${strays > 0 ? 'field-error' : 'muted'}`} role="status">
          {strays > 0
            ? t('strays', { count: strays })
            : `${t('points', { count: points.length })} ${t('hint')}`}
        </p>
        <IconButton
          icon={Trash2}
          label={t('remove')}
          disabled={chosen === null}
          onClick={() => show(points.filter((_at, index) => index !== chosen))}
        />
        <IconButton
          icon={Eraser}
          label={c('clear')}
          disabled={points.length === 0}
          onClick={() => show([])}
        />
      </div>
      <DialogActions>
        <Button disabled={strays > 0 || keep.busy} onClick={() => keep.run(true)}>
          {t('saveDraft')}
        </Button>
        <Button
          variant="primary"
          disabled={strays > 0}
          busy={keep.busy}
          onClick={() => keep.run(false)}
        >
          {t('use')}
        </Button>
      </DialogActions>
      {keep.dialog}
      {asking && (
        <LeaveDialog
          title={t('discardTitle')}
          onAnswer={(leave) => (leave ? void close() : setAsking(false))}
        />
      )}
    </Dialog>
  );
}

/** Lays out the points at which an area is sampled, and lets each be moved, added or removed. */
export function PlanDialog(props: PlanDialogProps): ReactElement | null {
  const draft = useDraft(PLAN_DRAFT, props.area._id);
  return draft && <Editor {...props} draft={draft} />;
}
