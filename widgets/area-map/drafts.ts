import {
  anyNumber,
  anyText,
  flag,
  list,
  nullable,
  optional,
  shape,
  storedPoints,
  type TypeOf,
} from '../../src/contract/toolkit';
import {
  formDraftKind,
  type DraftKind,
  type FormDraftKind,
  type UpgradeStep,
} from '../../src/runtime/draft-kind';

const outlineValues = shape({
  rings: list(storedPoints),
  active: anyNumber,
  isClosed: flag,
  /** The outline that the area had when the drawing began. */
  base: optional(shape({ outlineVersion: nullable(anyText) })),
});
export type OutlineValues = TypeOf<typeof outlineValues>;

/** Version 1 held the corners of a single ring. */
const withRings: UpgradeStep = ({ values }) => ({
  values: values && { rings: [values], active: 0, isClosed: false },
});

/** The drawing of an area, or of a client's new one. */
export const OUTLINE_DRAFT: FormDraftKind<OutlineValues> = {
  ...formDraftKind('outline.1', outlineValues),
  upgrades: [withRings],
};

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
  /** The plan that the area had at the first change. */
  base: optional(shape({ targetLocations: storedPoints })),
});
export type PlanDraft = TypeOf<typeof planDraft>;

export const PLAN_DRAFT: DraftKind<PlanDraft> = {
  name: 'plan.1',
  struct: planDraft,
  blank: () => ({ points: null }),
};
