import { useState } from 'react';
import { baseFor, type Call, type InputOf, type Of } from '../../src/contract/toolkit';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { useKeptForm, useRevision, useSend, type FormState, type ToInput } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';

type Updating = Call<Of<{ base?: unknown }>>;
type BaseOf<Update extends Updating> = NonNullable<InputOf<Update>['base']>;

/** What either call takes. Each leaves out the fields that only the other has. */
type EitherInput<Create extends Call, Update extends Call> = InputOf<Create> & InputOf<Update>;

interface RecordForm<Values, Given, Create extends Call, Update extends Updating> {
  /** The record as it is now, unless it is new. */
  item: ({ _id: string } & BaseOf<Update>) | undefined;
  create: Create;
  update: Update;
  initial: Values;
  toInput: ToInput<
    Values & { _id: string; base?: BaseOf<Update> },
    Given,
    EitherInput<Create, Update>
  >;
  onSaved: () => void;
}

/** The form of a dialog that adds a record or changes one. */
export function useRecordForm<
  Values extends object,
  Given,
  Create extends Call,
  Update extends Updating,
>(options: RecordForm<Values, Given, Create, Update>): FormState<Values> {
  const { item, create, update, initial, toInput, onSaved } = options;
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const [_id, setId] = useState(() => item?._id ?? newId());
  const revision = useRevision(baseFor(update, item) as BaseOf<Update> | undefined);
  const call: Call = item ? update : create;
  return useKeptForm<Values, EitherInput<Create, Update>, Given>({
    keptAs: [create.path, item?._id ?? 'new'],
    sendsUnder: [_id, setId],
    initial,
    revision,
    struct: call.request as Of<EitherInput<Create, Update>>,
    toInput: (values) => toInput({ ...values, _id, base: revision.base }),
    onCorrect: (input, { finish }) => send<Call>(update, input).then(finish),
    async onSubmit(input) {
      await send(call, input, item ? undefined : _id);
      notify('good', c('saved'));
      onSaved();
    },
  });
}
