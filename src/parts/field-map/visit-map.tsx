import { Suspense, useMemo, useState, type ReactElement } from 'react';
import {
  getClassedZones,
  type FieldSeries,
  type FieldValues,
} from '../../contract/results/field-maps';
import { amountsByPlace } from '../../domain/surface/field-surface';
import { summaryOf } from '../../domain/surface/summary';
import { LoadFailure, onDemand, useQuery } from '../../runtime';
import { Button } from '../../ui/button';
import { Download } from '../../ui/icons';
import { useFormat, useMessages } from '../../ui/language';
import { Figure } from './figure';
import { messages } from './messages';
import { PlaceReadout, type OpenerOf } from './place-readout';
import { useMapPhrases } from './use-map-phrases';

const ExportDialog = onDemand(() => import('./export/export-dialog'), 'ExportDialog');

interface VisitMapProps {
  areaId: string;
  caption: string;
  values: FieldValues;
  series: FieldSeries;
  unit: string;
  breaks: number[];
  /** The surface is wanted, where there is one. */
  isSurface: boolean;
  sampleId?: string;
  openerOf?: OpenerOf;
}

/** One test of one visit: its map, its legend, how it was made, and the value at a chosen place. */
export function VisitMap(props: VisitMapProps): ReactElement {
  const { areaId, caption, values, series, unit, breaks, isSurface, sampleId, openerOf } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = useMapPhrases();
  const [place, choose] = useState(() => {
    const readings = values.series.flatMap((one) => one.readings);
    return sampleId ? readings.find((one) => one.sampleId === sampleId)?.place : undefined;
  });
  const [isExporting, setExporting] = useState(false);
  const amounts = useMemo(() => amountsByPlace(series, unit), [series, unit]);
  const { takenAt } = values;
  const surface = useQuery(getClassedZones, {
    areaId,
    takenAt,
    series: series.series,
    breaks,
    unit,
  });
  const zones = useMemo(() => (isSurface && surface.data?.zones) || [], [isSurface, surface.data]);
  const label = `${phrases.series(series)}: ${caption}`;

  return (
    <figure className="field-map stack tight">
      <figcaption className="row apart">
        <strong>{caption}</strong>
        <Button
          variant="quiet"
          icon={Download}
          disabled={isSurface && !surface.data}
          onClick={() => setExporting(true)}
        >
          {t('export')}
        </Button>
      </figcaption>
      <div className="field-map-body">
        <Figure
          {...{ label, values, series, amounts, breaks, zones }}
          chosen={place}
          onChoose={choose}
        />
        <div className="stack tight">
          <p className="small">
            {unit ? `${phrases.series(series)} (${format.unit(unit)})` : phrases.series(series)}
          </p>
          <ul className="field-map-legend small figures" aria-label={t('legend')}>
            {phrases.legend(breaks, amounts.values()).map(({ colour, label: text }) => (
              <li key={text} className="row">
                <span style={{ background: colour }} />
                {text}
              </li>
            ))}
          </ul>
          {surface.error ? (
            <LoadFailure query={surface} />
          ) : (
            <p className="muted small" role="status">
              {surface.data ? phrases.method(surface.data, summaryOf(series)) : t('estimating')}
            </p>
          )}
          <PlaceReadout {...{ values, series, place, openerOf }} onChoose={choose} />
        </div>
      </div>
      <Suspense>
        {isExporting && (
          <ExportDialog
            scene={{ values, series, unit, breaks, zones }}
            onClose={() => setExporting(false)}
          />
        )}
      </Suspense>
    </figure>
  );
}
