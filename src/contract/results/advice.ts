import { ROLES } from '../../domain/roles';
import { anyText, choice, flag, id, instant, nullable, shape, type TypeOf } from '../toolkit';

/** An advisor's signed words on a result. */
export const advice = shape({
  _id: id,
  /** Null when it is about imported history. */
  sample: nullable(id),
  /** When that result was sampled. */
  resultDate: instant,
  text: anyText,
  authorId: id,
  authorName: anyText,
  authorRole: choice(ROLES),
  writtenAt: instant,
  /** The laboratory has corrected the values since it was written. */
  isOutdated: flag,
});
export type Advice = TypeOf<typeof advice>;
