/**
 * A PDF's download that accepts this type is told how the work stands. If the PDF is not ready at
 * once, the reply has this type: lines of JSON, of which the last is a refusal or announces the
 * PDF's bytes, which follow it.
 */
export const PROGRESS_TYPE = 'application/vnd.edafo.progress';

/** How many pieces of work come first, or how much of this one is done. */
export type Progress = { ahead: number } | { percent: number };

export type ProgressLine = Progress | { bytes: number } | { error: true; reason: string };
