import type { ChartOptions } from 'frappe-charts/src/js/charts/AxisChart';
import { useEffect, useRef, type ReactElement } from 'react';
import { useStyles } from '../styles';
import * as frappe from './frappe';

export type { ChartOptions };

interface ChartProps {
  /** Says what the chart shows. The values themselves belong in a table near it. */
  label: string;
  /** Keep it the same object between renders: a new one redraws the chart. */
  options: ChartOptions;
}

/** Draws with frappe-charts, which is large, so load this on demand. */
export function Chart({ label, options }: ChartProps): ReactElement {
  useStyles(frappe.styles);
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!frame.current) return;
    const chart = new frappe.Chart(frame.current, { animate: 0, showLegend: 0, ...options });
    return () => chart.destroy();
  }, [options]);

  return <div ref={frame} className="chart-frame" role="img" aria-label={label} part="chart" />;
}
