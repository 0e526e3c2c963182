import { useState } from 'react';
import type { Call, InputOf, Of } from '../../src/contract/toolkit';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { useForm, useSend, type FormState, type ToInput } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';

/** What either call takes. Each leaves out the fields that only the other has. */
type EitherInput<Create extends Call, Update extends Call> = InputOf<Create> & InputOf<Update>;

interface RecordForm<Values, Given, Create extends Call, Update extends Call> {
  /** The record's id, unless it is new. */
  id: string | undefined;
  create: Create;
  update: Update;
  initial: Values;
  toInput: ToInput<Values & { _id: string }, Given, EitherInput<Create, Update>>;
  onSaved: () => void;
}

/** The form of a dialog that adds a record or changes one. */
export function useRecordForm<
  Values extends object,
  Given,
  Create extends Call,
  Update extends Call,
>(options: RecordForm<Values, Given, Create, Update>): FormState<Values> {
  const { id, create, update, initial, toInput, onSaved } = options;
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const [_id] = useState(() => id ?? newId());
  const call: Call = id ? update : create;
  return useForm<Values, EitherInput<Create, Update>, Given>({
    initial,
    struct: call.request as Of<EitherInput<Create, Update>>,
    toInput: (values) => toInput({ ...values, _id }),
    async onSubmit(input) {
      await send(call, input);
      notify('good', c('saved'));
      onSaved();
    },
  });
}
