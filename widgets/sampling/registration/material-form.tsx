import { useState, type ReactElement } from 'react';
import { registerSample } from '../../../src/contract/sampling/registration';
import { parseKitCode } from '../../../src/domain/kits';
import type { SampleType } from '../../../src/domain/samples';
import { usePhotoIntake } from '../../../src/parts/camera/use-photo-intake';
import { DraftStatus } from '../../../src/parts/draft-status';
import {
  draftedValues,
  Form,
  useForm,
  useFormDraft,
  useRuntime,
  useSave,
  type Draft,
} from '../../../src/runtime';
import { useMessages } from '../../../src/ui/language';
import { SubmitBar } from '../../../src/ui/submit-bar';
import { attemptAt, labelPhotoFor, localPhoto, type KitRefusal } from '../draft';
import { KitField } from '../kit-field';
import { kitRefusalOf } from '../kit-refusal';
import { messages } from '../messages';
import type { RegistrationDraft } from './drafts';
import { MaterialFields } from './material-fields';
import { blankMaterial, registrationInput } from './values';

interface MaterialFormProps {
  clientId: string;
  type: SampleType | '';
  draft: Draft<RegistrationDraft>;
  selector: (error?: string) => ReactElement;
}

export function MaterialForm({ clientId, type, draft, selector }: MaterialFormProps): ReactElement {
  const t = useMessages(messages);
  const save = useSave();
  const intake = usePhotoIntake();
  const { navigation, emit } = useRuntime();
  const [refusal, setRefusal] = useState<KitRefusal>();

  const form = useForm({
    initial: () => draftedValues(draft) ?? blankMaterial(),
    struct: registerSample.request,
    toInput: (values) => ({ ...registrationInput(type, values), client: clientId }),
    rules: ({ withCrop, cropName, folio }) => ({
      cropName: withCrop && !cropName && 'required',
      folio: !parseKitCode(folio) && 'required',
    }),
    guarded: false,
    alert: { milliseconds: 6000 },
    async onSubmit(input): Promise<void> {
      const { _id, label, folio } = form.values;
      const { key, at: dateTaken } = attemptAt(draft.state, input);
      const photos = [labelPhotoFor(label, folio) ?? []].flat();
      const options = { key, photos, draft: draft.key, done: t('finished') };
      await save(registerSample, { ...input, dateTaken }, options).catch((error: unknown) => {
        const refused = kitRefusalOf(error, folio);
        setRefusal(refused);
        if (refused) draft.state.attempt = undefined;
        throw error;
      });
      await kept.discard();
      emit({ type: 'saved', kind: 'sample', id: _id });
      navigation.go({ to: 'samples' });
    },
  });
  const kept = useFormDraft(draft, form);
  const folio = form.field('folio');

  return (
    <Form form={form} page="narrow">
      {selector(form.errorAt('sampleType'))}
      {type && <MaterialFields form={form} type={type} />}
      {type && (
        <KitField
          {...folio}
          error={folio.error && t('enterKit')}
          clientId={clientId}
          refusal={refusal}
          onPicture={(picture, code) =>
            intake.add([picture], ({ blob }) =>
              form.set({ label: { code, photo: localPhoto(blob) } }),
            )
          }
        />
      )}
      <SubmitBar label={t('register')} busy={form.busy || intake.progress !== null}>
        <DraftStatus draft={draft} />
      </SubmitBar>
    </Form>
  );
}
