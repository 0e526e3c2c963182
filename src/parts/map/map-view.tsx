import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { boundsOf, type LatLng } from '../../domain/geometry/point';
import { common } from '../../i18n/common';
import type { MapEvents, Marker, Shape } from '../../map/surface';
import { useAnnounceError } from '../../runtime';
import { Button, IconButton } from '../../ui/button';
import { Notice } from '../../ui/feedback';
import { Minus, Plus } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import { holdStill } from './hold-still';
import css from './map.css?inline';
import { messages } from './messages';
import { TileCredit } from './tile-credit';
import { DEFAULT_ZOOM, useSurface } from './use-surface';

/** What the map should show. It moves each time it is given a new one, and is the user's otherwise. */
export interface Focus {
  points: readonly LatLng[];
  /** The closest that it may come. */
  zoom?: number;
}

interface MapViewProps extends Partial<MapEvents> {
  label: string;
  /** An item is redrawn when it is a new object, so keep unchanged ones the same. */
  shapes: readonly Shape[];
  markers: readonly Marker[];
  focus: Focus | null;
  /** Its place is not known yet, so it fetches no imagery. */
  waiting?: boolean;
  /** A map of fixed height inside a page, rather than one that fills its parent. */
  inset?: boolean;
  /** Icon buttons to show under the zoom buttons. */
  controls?: ReactNode;
}

const PADDING = { top: 32, right: 32, bottom: 32, left: 32 };

export function MapView({
  label,
  shapes,
  markers,
  focus,
  waiting,
  inset,
  controls,
  ...handlers
}: MapViewProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const c = useMessages(common);
  const container = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const state = useSurface(container, handlers, !inset, attempt);
  useAnnounceError(state === 'failed' ? 'script_failed' : null);
  const live = state === 'failed' ? null : state;

  // Layout effects, so that the frame that has the data has its shapes. React runs them again when
  // a suspended screen comes back, which must not move the map.
  const fitted = useRef<{ live?: unknown; focus?: unknown }>({});
  useLayoutEffect(() => {
    if (fitted.current.live === live && fitted.current.focus === focus) return;
    fitted.current = { live, focus };
    const bounds = focus && boundsOf(focus.points);
    if (bounds) live?.surface.fit(bounds, PADDING, focus.zoom ?? DEFAULT_ZOOM);
  }, [live, focus]);
  useLayoutEffect(() => {
    if (!waiting) live?.surface.showImagery?.();
  }, [live, waiting]);
  useLayoutEffect(() => live?.shapes.show(shapes), [live, shapes]);
  useLayoutEffect(() => live?.markers.show(markers), [live, markers]);

  return (
    <div className="map" data-inset={inset} data-ready={live !== null && !waiting} part="map">
      <div
        ref={container}
        className="map-surface"
        role="application"
        aria-label={label}
        onPointerDown={holdStill}
      />
      <div className="map-controls">
        <IconButton icon={Plus} label={t('zoomIn')} onClick={() => live?.surface.zoomBy(1)} />
        <IconButton icon={Minus} label={t('zoomOut')} onClick={() => live?.surface.zoomBy(-1)} />
        {controls}
      </div>
      {live && !live.isGoogle && <TileCredit className="map-credit" />}
      {live?.googleFailed && !waiting && (
        <p className="map-note" role="status">
          {t('googleFailed')}
        </p>
      )}
      {state === 'failed' && (
        <div className="map-failure">
          <Notice tone="danger">
            <div className="row apart wrap">
              <p>{t('mapFailed')}</p>
              <Button onClick={() => setAttempt(attempt + 1)}>{c('retry')}</Button>
            </div>
          </Notice>
        </div>
      )}
    </div>
  );
}
