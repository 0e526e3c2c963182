import css from 'frappe-charts/dist/frappe-charts.min.css?inline';
import theme from './chart.css?inline';

export { Chart } from 'frappe-charts/dist/frappe-charts.esm.js';

/** Its variables are declared on `:root`, which does not exist inside a shadow root. */
export const styles = css.replaceAll(':root', '.chart-frame') + theme;
