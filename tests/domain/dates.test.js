import { afterEach, expect, test, vi } from 'vitest';
import { localDay } from '../../src/domain/dates';
import { parseCalendarDate, parseInstant } from '../../src/domain/date-parsing';
import { formatFor } from '../../src/i18n/format';

afterEach(() => vi.unstubAllEnvs());

test.each(['2026-03-01', '2026/03/01', '01/03/2026', '2026-03-01T23:30:00-08:00'])(
  '%s is the first of March',
  (text) => {
    expect(parseCalendarDate(text)).toBe('2026-03-01');
  },
);

test.each(['2026-02-30', '2026-13-01', '0001-01-01', '3/1/26', 'soon', ''])(
  '"%s" is no date',
  (text) => {
    expect(parseCalendarDate(text)).toBeNull();
    expect(parseInstant(text)).toBeNull();
  },
);

test.each([
  ['01-03-2026 08:15:30', '2026-03-01T08:15:30.000Z'],
  ['2026:03:01 08:15:30', '2026-03-01T08:15:30.000Z'],
  ['2026-03-01T08:15-06:00', '2026-03-01T14:15:00.000Z'],
  ['2026-03-01T25:00:00Z', null],
])('the instant %s is %s', (text, instant) => {
  expect(parseInstant(text)).toBe(instant);
});

test.each([
  ['Etc/GMT+8', '2026-02-28'],
  ['Pacific/Tongatapu', '2026-03-01'],
])('in %s a calendar date holds, while an instant follows the clock', (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(formatFor('en').day('2026-03-01')).toBe('1 Mar 2026');
  expect(localDay(new Date('2026-03-01T02:00:00Z'))).toBe(day);
});
