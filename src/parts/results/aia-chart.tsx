import { Suspense, useMemo, useState, type ReactElement } from 'react';
import type { AiaSeries } from '../../contract/results/valuation';
import { isDashed, seriesColour } from '../../domain/scales';
import { AIA_TYPES, hoursOf, ppmAt } from '../../domain/valuation';
import { resultWords } from '../../i18n/results';
import { valuationWords } from '../../i18n/valuation';
import { onDemand } from '../../runtime/on-demand';
import type { ChartOptions } from '../../ui/chart/chart';
import { ChoiceField } from '../../ui/fields/choice';
import { useFormat, useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { Table } from '../../ui/table';

const Chart = onDemand(() => import('../../ui/chart/chart'), 'Chart');

function Curves({ curves }: { curves: readonly AiaSeries[] }): ReactElement {
  const r = useMessages(resultWords);
  const v = useMessages(valuationWords);
  const format = useFormat();
  const options = useMemo((): ChartOptions => {
    const hours = hoursOf(curves);
    return {
      type: 'line',
      height: 320,
      colors: curves.map((_, index) => seriesColour(index)),
      data: {
        labels: hours,
        datasets: curves.map((curve, index) => ({
          name: curve.name,
          values: hours.map((hour) => ppmAt(curve, hour)),
          lineOptions: { dashed: isDashed(index) },
        })),
      },
      lineOptions: { showDots: 1, dotSize: 4, spanGaps: 1 },
      axisOptions: {
        xAxisType: 'time',
        xOffset: 0,
        xAxisMode: 'tick',
        xAxisTitle: r('column.hours'),
        yAxisTitle: 'ppm',
        yAxisRange: { min: 0 },
        numberFormatter: (value) => format.number(value),
      },
      tooltipOptions: {
        formatTooltipX: (hour) => `${format.number(hour)} h`,
        formatTooltipY: (ppm) => (ppm === null ? v('notMeasured') : `${format.number(ppm)} ppm`),
      },
    };
  }, [curves, format, r, v]);

  const ppmCell = (curve: AiaSeries, hour: number): ReactElement | string => {
    const ppm = ppmAt(curve, hour);
    return ppm === null ? <span title={v('notMeasured')}>–</span> : format.number(ppm);
  };
  return (
    <div className="columns result-columns">
      <Suspense fallback={<div />}>
        <Chart label={v('aiaChart')} options={options} />
      </Suspense>
      <Table
        label={v('aiaChart')}
        rows={curves}
        columns={[
          {
            title: `${v('strain')} (ppm)`,
            cell: ({ name }, index) => (
              <span className="row">
                <span
                  className="line-key"
                  data-dashed={isDashed(index)}
                  style={{ color: seriesColour(index) }}
                />
                {name}
              </span>
            ),
          },
          ...hoursOf(curves).map((hour) => ({
            title: `${format.number(hour)} h`,
            align: 'end' as const,
            cell: (curve: AiaSeries) => ppmCell(curve, hour),
          })),
        ]}
      />
    </div>
  );
}

/** Indole-3-acetic acid against hours, for the bacteria or for the fungi. */
export function AiaChart({ series }: { series: readonly AiaSeries[] }): ReactElement | null {
  const r = useMessages(resultWords);
  const v = useMessages(valuationWords);
  const shown = AIA_TYPES.filter((mo) => series.some((one) => one.mo === mo && !one.isControl));
  const [kind, setKind] = useState(shown[0] ?? 'bacteria');
  const curves = useMemo(
    () => series.filter(({ mo, isControl }) => mo === kind && !isControl),
    [series, kind],
  );
  if (shown.length === 0) return null;
  const options = AIA_TYPES.map((value) => ({ value, label: v(`types.${value}`) }));
  return (
    <Section
      title={v('aia')}
      aside={
        <ChoiceField
          label={r('organismType')}
          hideLabel
          value={kind}
          options={options}
          onChange={setKind}
        />
      }
    >
      <p className="muted small">{v('aiaNote')}</p>
      {curves.length > 0 ? <Curves curves={curves} /> : <p>{v('noStrains')}</p>}
    </Section>
  );
}
