import { useState, type ReactElement } from 'react';
import {
  createEmbedKey,
  updateEmbedKey,
  type EmbedKey,
} from '../../src/contract/partners/embed-access';
import { baseFor } from '../../src/contract/toolkit';
import { grantableBy } from '../../src/domain/embed-grants';
import { isRead, withImplied, parseOrigin } from '../../src/domain/embed-keys';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { FormDialog, useAccess, useKeptForm, useRevision, useSend } from '../../src/runtime';
import { actorOf } from '../../src/runtime/use-account';
import { MultiChoiceField, optionsOf, TextArea, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

interface KeyDialogProps {
  /** Without it a new key is made. */
  embedKey?: EmbedKey;
  onSecret: (secret: string) => void;
  onClose: () => void;
}

const sitesIn = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

export function KeyDialog({ embedKey, onSecret, onClose }: KeyDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const { account } = useAccess();
  const grantable = account ? grantableBy(actorOf(account)) : [];
  const [_id, setId] = useState(() => embedKey?._id ?? newId());
  const revision = useRevision(baseFor(updateEmbedKey, embedKey));
  const form = useKeptForm({
    keptAs: ['api-key', embedKey?._id ?? 'new'],
    creates: [_id, setId],
    revision,
    initial: {
      name: embedKey?.name ?? '',
      origins: embedKey?.origins.join('\n') ?? '',
      abilities:
        embedKey?.abilities.filter((held) => grantable.includes(held)) ?? grantable.filter(isRead),
    },
    struct: updateEmbedKey.request,
    toInput: (values) => ({
      ...values,
      _id,
      base: revision.base,
      origins: sitesIn(values.origins),
    }),
    rules: ({ origins }) => ({
      origins: !sitesIn(origins).every(parseOrigin) && 'not_an_origin',
    }),
    guarded: false,
    onCorrect: (input, { finish }) => send(updateEmbedKey, input).then(finish),
    async onSubmit(input) {
      if (embedKey) {
        await send(updateEmbedKey, input);
        notify('good', c('saved'));
      } else onSecret((await send(createEmbedKey, input)).secret);
      onClose();
    },
  });
  return (
    <FormDialog title={t(embedKey ? 'editKey' : 'newKey')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} hint={t('nameHint')} />
      <TextArea {...form.field('origins')} label={t('sites')} hint={t('sitesHint')} />
      <MultiChoiceField
        {...form.field('abilities')}
        label={t('abilities')}
        options={optionsOf(grantable, (ability) => t(`ability.${ability}`))}
        onChange={(chosen) => form.set({ abilities: withImplied(chosen) })}
      />
    </FormDialog>
  );
}
