/** Turns a table of inputs into examples that `account` may rightly send. */
export function madeBy(account, inputs) {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, { as: account, input }]),
  );
}

export const nothing = () => ({});
