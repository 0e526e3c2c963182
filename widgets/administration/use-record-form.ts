import { useState } from 'react';
import type { Call, InputOf } from '../../src/contract/toolkit';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { useForm, useSend, type FormState } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';

interface RecordForm<Values> {
  /** The record's id, unless it is new. */
  id: string | undefined;
  create: Call;
  update: Call;
  initial: Values;
  toInput?: (values: Values) => object;
  onSaved: () => void;
}

/** The form of a dialog that adds a record or changes one. */
export function useRecordForm<Values extends object>(
  options: RecordForm<Values>,
): FormState<Values> {
  const { id, create, update, initial, toInput, onSaved } = options;
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const [_id] = useState(() => id ?? newId());
  const call = id ? update : create;
  return useForm({
    initial,
    struct: call.request,
    guarded: false,
    toInput: (values) => ({ ...values, ...toInput?.(values), _id }),
    async onSubmit(input: InputOf<Call>) {
      await send(call, input);
      notify('good', c('saved'));
      onSaved();
    },
  });
}
