/** A failure that the person running the server can mend. Its message is one line with the fix. */
export class OperatorError extends Error {}
