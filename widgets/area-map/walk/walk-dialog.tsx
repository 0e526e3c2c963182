import { useMemo, useState, type ReactElement } from 'react';
import { ref, useSnapshot } from 'valtio';
import { hectares, MIN_OUTLINE_POINTS } from '../../../src/domain/geometry/outline';
import type { LatLng } from '../../../src/domain/geometry/point';
import { cornersOfWalk, gapTo } from '../../../src/domain/geometry/walk';
import { isPoorFix } from '../../../src/domain/guidance';
import { distanceIn } from '../../../src/i18n/measures';
import type { Shape } from '../../../src/map/surface';
import { DraftWarning } from '../../../src/parts/draft-status';
import { WORKED_FIELD } from '../../../src/parts/map/area-shape';
import { MapView, type Focus } from '../../../src/parts/map/map-view';
import { FixStatus } from '../../../src/parts/position/fix-status';
import { positionLayers } from '../../../src/parts/position/position-layers';
import { fixIn, useLivePosition } from '../../../src/parts/position/use-live-position';
import { useDraft, type Draft } from '../../../src/runtime';
import { LeaveDialog } from '../../../src/runtime/leave-dialog';
import { Button, IconButton } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { Notice } from '../../../src/ui/feedback';
import { Footprints, MapPinPlus, Pause, Undo2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { WALK_DRAFT, type WalkDraft } from '../drafts';
import { messages } from './messages';
import { useTrack } from './use-track';

interface WalkDialogProps {
  /** Names the area, or the client of a new one, so that a walk is taken up where it was left. */
  subject: string;
  onWalked: (corners: LatLng[]) => void;
  onClose: () => void;
}

const CLOSE_ZOOM = 19;

function Walk({
  draft,
  onWalked,
  onClose,
}: WalkDialogProps & { draft: Draft<WalkDraft> }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const position = useLivePosition();
  const fix = fixIn(position);
  const sure = fix && !isPoorFix(fix.accuracy) ? fix : null;
  const { state } = draft;
  const { track } = useSnapshot(state, { sync: true });
  const [isWalking, setIsWalking] = useState(false);
  const [asking, setAsking] = useState(false);
  const corners = useMemo(() => cornersOfWalk(track), [track]);
  const focus = useMemo(
    (): Focus => ({ points: fix ? [...track, fix] : track, zoom: CLOSE_ZOOM }),
    [track, fix],
  );
  const isEnclosed = corners.length >= MIN_OUTLINE_POINTS;

  const gap = useTrack(state, sure, isWalking && position !== 'waiting');
  const backToStart = isEnclosed ? gapTo(corners, corners[0]) : null;

  async function close(): Promise<void> {
    await draft.discard();
    onClose();
  }

  const here = positionLayers(fix);
  const walked: Shape = isEnclosed
    ? {
        id: 'walked',
        figure: { kind: 'polygon', rings: [corners] },
        paint: { ...WORKED_FIELD, weight: 3 },
      }
    : {
        id: 'walked',
        figure: { kind: 'line', points: corners },
        paint: { stroke: WORKED_FIELD.stroke, weight: 3 },
      };
  const dots = corners.map((at, index) => ({ id: `dot-${index}`, at, kind: 'dot' }));

  return (
    <Dialog title={t('title')} onClose={track.length > 0 ? () => setAsking(true) : onClose} wide>
      <DraftWarning draft={draft} />
      <p className="muted small">{t('hint')}</p>
      <MapView
        inset
        label={t('map')}
        shapes={[walked, ...here.shapes]}
        markers={[...dots, ...here.markers]}
        focus={focus}
      />
      <FixStatus position={position} whenPoor={t('whenPoor')} otherwise={t('otherwise')} />
      {gap && (
        <Notice tone="warning">
          <p>{t('gap', { distance: distanceIn(format, gap.metres) })}</p>
          <Button onClick={gap.join}>{t('join')}</Button>
        </Notice>
      )}
      <div className="row">
        <p className="grow figures">
          {t('corners', { count: corners.length })}
          {isEnclosed && <strong> · {format.hectares(hectares(corners))}</strong>}
        </p>
        <IconButton
          icon={MapPinPlus}
          label={t('cornerHere')}
          disabled={!sure || gap !== null}
          onClick={() => sure && (state.track = ref([...track, { lat: sure.lat, lng: sure.lng }]))}
        />
        <IconButton
          icon={Undo2}
          label={t('undo')}
          disabled={track.length === 0 || isWalking}
          onClick={() => (state.track = ref(corners.slice(0, -1)))}
        />
      </div>
      {backToStart !== null && (
        <p className="muted small">
          {t('backToStart', { distance: distanceIn(format, backToStart) })}
        </p>
      )}
      <DialogActions>
        <Button icon={isWalking ? Pause : Footprints} onClick={() => setIsWalking(!isWalking)}>
          {t(isWalking ? 'pause' : track.length > 0 ? 'resume' : 'start')}
        </Button>
        <Button
          variant="primary"
          disabled={!isEnclosed || gap !== null}
          onClick={() => {
            onWalked(corners);
            void close();
          }}
        >
          {t('finish')}
        </Button>
      </DialogActions>
      {asking && (
        <LeaveDialog
          title={t('discardTitle')}
          onAnswer={(leave) => (leave ? void close() : setAsking(false))}
        />
      )}
    </Dialog>
  );
}

/** Makes an outline from a walk around a field. */
export function WalkDialog(props: WalkDialogProps): ReactElement | null {
  const draft = useDraft(WALK_DRAFT, props.subject);
  return draft && <Walk {...props} draft={draft} />;
}
