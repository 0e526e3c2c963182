import { anyText, id, shape, type TypeOf } from '../toolkit';

export const company = shape({ _id: id, name: anyText });
export type Company = TypeOf<typeof company>;
