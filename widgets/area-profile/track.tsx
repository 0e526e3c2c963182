import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { Period } from './period';

/** What every row of the timeline shares. */
export interface View {
  period: Period;
  /** The index of the occasion that the rows read out. */
  chosen: number;
  onChoose: (index: number) => void;
}

/**
 * A row's stretch of the time axis, ruled at the applications and the chosen sample. A press picks
 * the nearest sample. It is a picture only: the buttons above and the table below say the same.
 */
export function Track({ children, ...view }: View & { children: ReactNode }): ReactElement {
  const { period, chosen, onChoose } = view;
  const places = period.occasions.map(({ day }) => period.place(day));

  function chooseNearest({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const gaps = places.map((place) => Math.abs(place - (100 * (clientX - left)) / width));
    onChoose(gaps.indexOf(Math.min(...gaps)));
  }

  const rules = [...new Set(period.applications.map(({ date }) => period.place(date)))];
  return (
    <div className="track" aria-hidden onClick={chooseNearest}>
      <span className="time-cursor" style={{ left: `${places[chosen]}%` }} />
      {rules.map((place) => (
        <span key={place} className="time-rule" style={{ left: `${place}%` }} />
      ))}
      {children}
    </div>
  );
}
