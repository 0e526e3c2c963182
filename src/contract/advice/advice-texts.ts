import {
  anyText,
  baseRevision,
  defineCall,
  flag,
  id,
  list,
  name,
  optional,
  revision,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

const adviceText = shape({
  _id: id,
  title: anyText,
  /** The organism that it is for, or empty text for any. Likewise the crop. */
  test: anyText,
  crop: anyText,
  text: anyText,
  revision,
});
export type AdviceText = TypeOf<typeof adviceText>;

const textFields = { title: name, test: optional(name), crop: optional(name), text: text(5000) };

const advising = { method: 'POST', access: 'writeAdvice', topics: ['catalogue'] } as const;

export const listAdviceTexts = defineCall({
  ...advising,
  path: 'advice/texts',
  summary: "The distributor's reusable texts of advice",
  effect: 'read',
  request: shape({}),
  response: shape({ texts: list(adviceText) }),
});

export const createAdviceText = defineCall({
  ...advising,
  path: 'advice/add-text',
  summary: 'Adds a reusable text',
  effect: 'write',
  request: shape({ ...textFields, _id: optional(id) }),
  response: shape({ text: adviceText }),
});

export const updateAdviceText = defineCall({
  ...advising,
  path: 'advice/update-text',
  summary: 'Changes a reusable text. Advice that was written from it stays as it is',
  effect: 'write',
  request: shape({ ...textFields, _id: id, revision: baseRevision }),
  response: shape({ text: adviceText }),
});

export const deleteAdviceText = defineCall({
  ...advising,
  path: 'advice/delete-text',
  summary: 'Deletes a reusable text',
  effect: 'write',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});
