import { useState, type ReactElement } from 'react';
import { createProduct, updateProduct, type Product } from '../../src/contract/advice/products';
import { baseFor } from '../../src/contract/toolkit';
import { newId } from '../../src/domain/ids';
import { COMPOSITIONS, type Composition } from '../../src/domain/samples';
import { common } from '../../src/i18n/common';
import { vocabulary } from '../../src/i18n/vocabulary';
import { FormDialog, reasonOf, useKeptForm, useRevision, useSend } from '../../src/runtime';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

export function ProductDialog({
  product,
  onClose,
}: {
  product: Product | undefined;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const word = useMessages(vocabulary);
  const notify = useNotify();
  const send = useSend();
  const [_id, setId] = useState(() => product?._id ?? newId());
  const revision = useRevision(baseFor(updateProduct, product));
  const form = useKeptForm({
    keptAs: ['product', product?._id ?? 'new'],
    sendsUnder: [_id, setId],
    revision,
    initial: {
      name: '',
      bioactiveBank: '',
      composition: '' as Composition | '',
      archived: false,
      ...product,
    },
    struct: updateProduct.request,
    toInput: (values) => ({ ...values, _id, base: revision.base }),
    onCorrect: (input, { finish }) => send(updateProduct, input).then(finish),
    async onSubmit(input) {
      try {
        await (product ? send(updateProduct, input) : send(createProduct, input, _id));
        notify('good', c('saved'));
        onClose();
      } catch (error) {
        if (reasonOf(error) !== 'in_use') throw error;
        notify('danger', t('productInUse'));
      }
    },
  });
  return (
    <FormDialog title={product?.name ?? t('addProduct')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      <TextField {...form.field('bioactiveBank')} label={t('bank')} optional />
      <ChoiceField
        {...form.field('composition')}
        label={t('composition')}
        options={optionsOf(COMPOSITIONS, (key) => word(`composition.${key}`))}
      />
      {product && <CheckField {...form.field('archived')} label={t('archive')} />}
    </FormDialog>
  );
}
