import type { ChartOptions } from 'frappe-charts/src/js/charts/AxisChart';
import { useContext, useEffect, useRef, type ReactElement } from 'react';
import { adoptStyles, StyleRootContext } from '../styles';

export type { ChartOptions };

interface ChartProps {
  /** Says what the chart shows. The values themselves belong in a table near it. */
  label: string;
  /** Keep it the same object between renders: a new one redraws the chart. */
  options: ChartOptions;
}

/** Draws with frappe-charts, which loads when the first chart is shown. */
export function Chart({ label, options }: ChartProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const styleRoot = useContext(StyleRootContext);

  useEffect(() => {
    let chart: { destroy: () => void } | undefined;
    let wanted = true;
    import('./frappe').then(
      (frappe) => {
        if (!wanted || !frame.current) return;
        adoptStyles(styleRoot ?? document, frappe.styles);
        chart = new frappe.Chart(frame.current, { animate: 0, showLegend: 0, ...options });
      },
      // With no connection the chart stays out, and the table beside it still has every value.
      () => undefined,
    );
    return () => {
      wanted = false;
      chart?.destroy();
    };
  }, [options, styleRoot]);

  return <div ref={frame} className="chart-frame" role="img" aria-label={label} part="chart" />;
}
