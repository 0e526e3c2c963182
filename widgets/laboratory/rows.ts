/** A copy of a form's list, with one row changed. */
export function changed<Row>(rows: readonly Row[], index: number, changes: Partial<Row>): Row[] {
  return rows.map((row, at) => (at === index ? { ...row, ...changes } : row));
}
