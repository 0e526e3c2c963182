/** The part of frappe-charts that we use. It ships no typings. */
declare module 'frappe-charts/src/js/charts/AxisChart' {
  export interface ChartOptions {
    type: 'line';
    height?: number;
    colors: readonly string[];
    animate?: 0 | 1;
    showLegend?: 0 | 1;
    data: {
      labels: readonly number[];
      datasets: readonly {
        name: string;
        values: readonly (number | null)[];
        lineOptions?: { dashed?: boolean };
      }[];
    };
    /** Without `spanGaps`, a null is drawn as 0. */
    lineOptions?: { showDots?: 0 | 1; dotSize?: number; spanGaps?: 0 | 1 };
    axisOptions?: {
      /** Places labels to scale, by `getLabelTimes`. */
      xAxisType?: 'time';
      xOffset?: 0;
      xAxisMode?: 'span' | 'tick';
      xAxisTitle?: string;
      yAxisTitle?: string;
      yAxisRange?: { min?: number };
      numberFormatter?: (value: number) => string;
    };
    tooltipOptions?: {
      formatTooltipX?: (label: number) => string;
      formatTooltipY?: (value: number | null) => string;
    };
  }

  export default class AxisChart {
    protected data: ChartOptions['data'];
    constructor(parent: HTMLElement, options: ChartOptions);
    protected getLabelTimes(): readonly number[] | null;
    destroy(): void;
  }
}
