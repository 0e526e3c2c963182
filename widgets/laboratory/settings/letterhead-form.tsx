import type { ReactElement } from 'react';
import {
  previewLetterhead,
  saveLetterhead,
  type LabSettings,
} from '../../../src/contract/laboratory/settings';
import { uploadImage } from '../../../src/contract/platform/files';
import { common } from '../../../src/i18n/common';
import {
  Form,
  UNSAVED,
  useAction,
  useDownload,
  useKeptForm,
  useRevision,
  useSend,
} from '../../../src/runtime';
import { Button, FileButton } from '../../../src/ui/button';
import { TextArea, TextField } from '../../../src/ui/fields';
import { Eye, ImageOff, ImagePlus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';

export function LetterheadForm({
  settings: { laboratoryId, letterhead },
}: {
  settings: LabSettings;
}): ReactElement {
  const [t, c] = [useMessages(messages), useMessages(common)];
  const [send, notify] = [useSend(), useNotify()];
  const { revision: latest, logo, ...texts } = letterhead;
  const revision = useRevision(latest);
  const form = useKeptForm({
    keptAs: ['letterhead', laboratoryId],
    // It is a signed link.
    secret: ['logo'],
    initial: { ...texts, logo: logo ?? '' },
    revision,
    struct: saveLetterhead.request,
    toInput: (values) => ({ ...values, laboratoryId, revision: revision.base }),
    async onSubmit(input, choice) {
      if (choice === 'preview') {
        preview.run();
        return UNSAVED;
      }
      revision.rebase((await send(saveLetterhead, input)).revision);
      return notify('good', t('letterheadSaved'));
    },
  });
  const preview = useDownload('letterhead.pdf', async (): Promise<string> => {
    return (await send(previewLetterhead, { ...form.values, laboratoryId })).url;
  });
  const upload = useAction(async ([file]: File[]) => {
    if (file) form.set({ logo: (await send(uploadImage, { file })).url });
  });

  return (
    <Section title={t('letterhead')}>
      <p className="muted small">{t('letterheadHint')}</p>
      <Form form={form}>
        <div className="row wrap roomy">
          {form.values.logo && <img className="lab-logo" src={form.values.logo} alt={t('logo')} />}
          <FileButton
            icon={ImagePlus}
            accept="image/png,image/jpeg,image/webp"
            busy={upload.busy}
            onFiles={upload.run}
          >
            {t('chooseLogo')}
          </FileButton>
          {form.values.logo && (
            <Button icon={ImageOff} onClick={() => form.set({ logo: '' })}>
              {t('removeLogo')}
            </Button>
          )}
        </div>
        <TextField {...form.field('name')} label={t('name')} />
        <TextArea {...form.field('address')} optional label={t('address')} />
        <TextField {...form.field('accreditation')} optional label={t('accreditation')} />
        <div className="columns">
          <TextField
            {...form.field('signatory')}
            optional
            label={t('signatory')}
            hint={t('signatoryHint')}
          />
          <TextField {...form.field('signatoryTitle')} optional label={t('signatoryTitle')} />
        </div>
        <TextArea {...form.field('note')} optional label={t('note')} />
        {form.notice}
        <div className="row wrap">
          <Button type="submit" variant="primary" busy={form.busy || upload.busy}>
            {t('saveLetterhead')}
          </Button>
          <Button
            icon={Eye}
            busy={preview.busy}
            title={c('downloadPdf')}
            onClick={() => form.submit('preview')}
          >
            {t('preview')}
          </Button>
        </div>
      </Form>
    </Section>
  );
}
