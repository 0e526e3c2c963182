import css from 'frappe-charts/dist/frappe-charts.min.css?inline';
// From its source, because its bundle always holds the six other kinds of chart.
import AxisChart from 'frappe-charts/src/js/charts/AxisChart';
import theme from './chart.css?inline';

/** Its own time axis reads each label as a date, which would drop the half of 1.5 hours. */
export class Chart extends AxisChart {
  protected override getLabelTimes(): readonly number[] | null {
    return this.data.labels.length > 1 ? this.data.labels : null;
  }
}

/** Its variables are declared on `:root`, which does not exist inside a shadow root. */
export const styles = css.replaceAll(':root', '.chart-frame') + theme;
