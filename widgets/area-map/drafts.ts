import { nullable, shape, storedPoints, type TypeOf } from '../../src/contract/toolkit';
import { formDraftKind, type DraftKind } from '../../src/runtime/draft-kind';

/** The drawing of an area, or of a client's new one. */
export const OUTLINE_DRAFT = formDraftKind('outline.1', storedPoints);

const walkDraft = shape({ track: storedPoints });
export type WalkDraft = TypeOf<typeof walkDraft>;

/** The walk round an area, or round a client's new one. */
export const WALK_DRAFT: DraftKind<WalkDraft> = {
  name: 'walk.1',
  struct: walkDraft,
  blank: () => ({ track: [] }),
};

const planDraft = shape({
  /** Null until the plan has been changed. */
  points: nullable(storedPoints),
});
export type PlanDraft = TypeOf<typeof planDraft>;

export const PLAN_DRAFT: DraftKind<PlanDraft> = {
  name: 'plan.1',
  struct: planDraft,
  blank: () => ({ points: null }),
};
