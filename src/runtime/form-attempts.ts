import { reasonOf } from '../client/api-error';
import { Unanswered } from '../client/sender';

/** A submission that the server did, although its answer never came. */
export interface SavedEarlier<Values> {
  values: Values;
  /** Runs its `onSubmit` again, which gets the lost answer and goes on from there. */
  finish: () => Promise<unknown>;
}

type Outcome<Values> = { result: unknown } | { earlier: SavedEarlier<Values> };

export interface Attempts<Values> {
  /** Submits, unless it turns out that different values were saved already. */
  submit: (values: Values, onSubmit: () => Promise<unknown>) => Promise<Outcome<Values>>;
  /** The form and the server agree again. */
  settle: () => void;
}

/** Remembers a form's unanswered submissions, so that at most one of them is ever done. */
export function createAttempts<Values>(): Attempts<Values> {
  let unanswered: (SavedEarlier<Values> & { failure: Unanswered })[] = [];
  let earlier: SavedEarlier<Values> | undefined;

  async function findSaved(): Promise<SavedEarlier<Values> | undefined> {
    for (const attempt of unanswered) {
      try {
        await attempt.failure.resend();
        return attempt;
      } catch (error) {
        if (reasonOf(error) === 'already_done') return attempt;
        if (reasonOf(error) !== 'key_reused') throw error;
      }
    }
    return undefined;
  }

  return {
    async submit(values, onSubmit) {
      if (earlier) return { earlier };
      try {
        return { result: await (unanswered.at(-1)?.failure.underItsKey(onSubmit) ?? onSubmit()) };
      } catch (error) {
        if (error instanceof Unanswered)
          unanswered.push({ values, failure: error, finish: () => error.underItsKey(onSubmit) });
        if (reasonOf(error) === 'key_reused') earlier = await findSaved();
        if (!earlier) throw error;
        return { earlier };
      }
    },
    settle() {
      unanswered = [];
      earlier = undefined;
    },
  };
}
