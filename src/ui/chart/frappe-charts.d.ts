/** The part of frappe-charts that we use. It ships no typings. */
declare module 'frappe-charts/dist/frappe-charts.esm.js' {
  export interface ChartOptions {
    type: 'bar' | 'line';
    height?: number;
    colors: readonly string[];
    animate?: 0 | 1;
    showLegend?: 0 | 1;
    data: {
      labels: readonly (string | number)[];
      datasets: readonly { name?: string; values: readonly number[] }[];
    };
    barOptions?: { horizontal?: 0 | 1; labelWidth?: number };
    axisOptions?: { numberFormatter?: (value: number) => string };
    tooltipOptions?: { formatTooltipY?: (value: number) => string };
  }

  export class Chart {
    constructor(parent: HTMLElement, options: ChartOptions);
    destroy(): void;
  }
}
