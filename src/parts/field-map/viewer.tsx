import { useMemo, useState, type ReactElement } from 'react';
import {
  getFieldValues,
  type FieldValues,
  type MappedVisit,
} from '../../contract/results/field-maps';
import { amountsByPlace, classBreaks } from '../../domain/surface/field-surface';
import { inReadingOrder } from '../../domain/surface/summary';
import { fieldMapWords } from '../../i18n/field-maps';
import { resultWords } from '../../i18n/results';
import { Loaded, useQuery } from '../../runtime';
import { Notice } from '../../ui/feedback';
import { CheckField, SelectField } from '../../ui/fields/choice';
import { useFormat, useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { useStyles } from '../../ui/styles';
import css from './field-map.css?inline';
import { messages } from './messages';
import { SummaryTable } from './summary-table';
import { useMapPhrases } from './use-map-phrases';
import { VisitMap } from './visit-map';

export interface FieldMapOptions {
  areaId: string;
  /** The one visit to show. Without it the latest is shown, and any other can be chosen. */
  takenAt?: string;
  /** In place of "Map of the field". */
  title?: string;
  /** The sample whose place is chosen at first. */
  sampleId?: string;
  /** Gives a way to open a sample's own result, if there is one. */
  openerOf?: (sampleId: string) => (() => void) | undefined;
}

interface MapsProps extends FieldMapOptions {
  shown: FieldValues;
  other: FieldValues | undefined;
  seriesKey: string | undefined;
  onSeries: (key: string) => void;
  pickers: ReactElement;
}

function useVisitLabel(): (visit: MappedVisit) => string {
  const r = useMessages(resultWords);
  const format = useFormat();
  return ({ date, source }) =>
    source === null ? format.day(date) : `${format.day(date)} (${r('imported', { source })})`;
}

function Maps({
  shown,
  other,
  seriesKey,
  onSeries,
  pickers,
  ...options
}: MapsProps): ReactElement | null {
  const t = useMessages(messages);
  const w = useMessages(fieldMapWords);
  const phrases = useMapPhrases();
  const labelOf = useVisitLabel();
  const [isSurface, setSurface] = useState(true);
  const all = useMemo(() => inReadingOrder(shown.series), [shown]);
  const series = all.find((one) => one.series === seriesKey) ?? all[0];

  // Two visits share their unit and their classes, so that a colour means the same in both.
  const { sides, breaks } = useMemo(() => {
    const visits = other
      ? [shown, other].sort((a, b) => a.takenAt.localeCompare(b.takenAt))
      : [shown];
    const found = visits.map((values) => ({
      values,
      own: values.series.find((one) => one.series === series?.series),
    }));
    const amounts = found.flatMap(({ own }) =>
      own ? [...amountsByPlace(own, series?.unit ?? '').values()] : [],
    );
    return { sides: found, breaks: classBreaks(amounts) };
  }, [shown, other, series]);
  if (!series) return null;

  return (
    <>
      <div className="field-map-choices">
        <SelectField
          label={w('test')}
          value={series.series}
          options={all.map((one) => ({ value: one.series, label: phrases.series(one) }))}
          onChange={onSeries}
        />
        {pickers}
      </div>
      <CheckField label={t('showSurface')} value={isSurface} onChange={setSurface} />
      <div className="field-map-sides">
        {sides.map(({ values, own }) =>
          own ? (
            <VisitMap
              key={values.takenAt}
              {...{ ...options, values, breaks, isSurface }}
              series={own}
              unit={series.unit}
              caption={labelOf(values)}
            />
          ) : (
            <Notice key={values.takenAt}>{t('notInVisit', { visit: labelOf(values) })}</Notice>
          ),
        )}
      </div>
      <SummaryTable all={all} chosen={series.series} onChoose={onSeries} />
    </>
  );
}

export function Viewer({
  visits,
  ...options
}: FieldMapOptions & { visits: MappedVisit[] }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const w = useMessages(fieldMapWords);
  const labelOf = useVisitLabel();
  const { areaId } = options;
  const [picked, pick] = useState(options.takenAt);
  const [compared, compare] = useState('');
  const [seriesKey, setSeriesKey] = useState<string>();
  const { takenAt = '' } = visits.find((one) => one.takenAt === picked) ?? visits[0] ?? {};
  const choices = visits.map((visit) => ({ value: visit.takenAt, label: labelOf(visit) }));
  const others = choices.filter(({ value }) => value !== takenAt);
  const otherAt = others.find(({ value }) => value === compared)?.value;
  const other = useQuery(getFieldValues, otherAt ? { areaId, takenAt: otherAt } : null).data;

  const pickers = (
    <>
      {others.length > 0 && !options.takenAt && (
        <SelectField label={t('visit')} value={takenAt} options={choices} onChange={pick} />
      )}
      {others.length > 0 && (
        <SelectField
          label={t('compareWith')}
          placeholder={t('nothing')}
          value={otherAt ?? ''}
          options={others}
          onChange={compare}
        />
      )}
    </>
  );
  return (
    <Section title={options.title ?? w('title')}>
      <Loaded query={useQuery(getFieldValues, { areaId, takenAt })}>
        {(shown) => (
          <Maps {...{ ...options, shown, other, seriesKey, pickers }} onSeries={setSeriesKey} />
        )}
      </Loaded>
    </Section>
  );
}
