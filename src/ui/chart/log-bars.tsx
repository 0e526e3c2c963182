import { useMemo, type ReactElement } from 'react';
import { superscript } from '../../i18n/format';
import { useFormat } from '../language';
import { Chart, type ChartOptions } from './chart';

interface LogBarsProps {
  label: string;
  colour: string;
  /** Positive amounts only: a log axis has no place for zero. */
  bars: readonly { label: string; value: number }[];
}

/** Horizontal bars on a logarithmic axis, for amounts that span powers of ten. */
export function LogBars({ label, colour, bars }: LogBarsProps): ReactElement {
  const format = useFormat();
  const options = useMemo((): ChartOptions => {
    const powers = bars.map(({ value }) => Math.log10(value));
    const origin = Math.min(0, Math.ceil(Math.min(...powers)) - 1);
    const numberFormatter = (length: number): string => {
      const power = length + origin;
      if (Number.isInteger(power)) return power === 0 ? '1' : `10${superscript(power)}`;
      return format.magnitude(Number((10 ** power).toPrecision(3))).replace(/\s/g, '');
    };
    return {
      type: 'bar',
      colors: [colour],
      barOptions: { horizontal: 1, labelWidth: 124 },
      axisOptions: { numberFormatter },
      data: {
        labels: bars.map((bar) => bar.label),
        datasets: [{ values: powers.map((power) => power - origin) }],
      },
    };
  }, [bars, colour, format]);
  return <Chart label={label} options={options} />;
}
