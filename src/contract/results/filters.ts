import { ATTENTION_VIEWS } from '../../domain/attention';
import { choice, id, name, optional } from '../toolkit';

export const filterFields = {
  client: optional(id),
  test: optional(name),
  /** A key of the crop catalogue. */
  crop: optional(name),
  /** The seller or advisor whose clients are wanted. */
  advisor: optional(id),
};

export const view = optional(choice(ATTENTION_VIEWS));
