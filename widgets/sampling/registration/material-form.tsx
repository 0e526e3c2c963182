import { useState, type ReactElement } from 'react';
import { registerSample } from '../../../src/contract/registration';
import { newId } from '../../../src/domain/ids';
import { parseKitCode } from '../../../src/domain/kits';
import type { SampleType } from '../../../src/domain/samples';
import { uploadPhoto } from '../../../src/parts/camera/upload';
import { usePhotoIntake } from '../../../src/parts/camera/use-photo-intake';
import { Form, useForm, useRuntime, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { useMessages } from '../../../src/ui/language';
import { ActionBar } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { labelPhotoFor, localPhoto, type ScannedLabel } from '../draft';
import { KitField } from '../kit-field';
import { kitRefusalOf, type KitRefusal } from '../kit-refusal';
import { messages } from '../messages';
import { MaterialFields } from './material-fields';
import { BLANK, registrationInput } from './values';

interface MaterialFormProps {
  clientId: string;
  type: SampleType | '';
  selector: (error?: string) => ReactElement;
}

export function MaterialForm({ clientId, type, selector }: MaterialFormProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const intake = usePhotoIntake();
  const { navigation, emit } = useRuntime();
  const [_id] = useState(newId);
  const [label, setLabel] = useState<ScannedLabel>();
  const [refusal, setRefusal] = useState<KitRefusal>();

  const form = useForm({
    initial: BLANK,
    struct: registerSample.request,
    toInput: (values) => ({
      ...registrationInput(type, values, labelPhotoFor(label, values.folio)),
      _id,
      client: clientId,
    }),
    rules: ({ withCrop, cropName, folio }) => ({
      cropName: withCrop && !cropName && 'required',
      folio: !parseKitCode(folio) && 'required',
    }),
    alert: { milliseconds: 6000 },
    async onSubmit(input) {
      const folio = input.samplePhotos[0]?.folio ?? '';
      const photo = labelPhotoFor(label, folio);
      if (photo) await uploadPhoto(send, photo);
      await send(registerSample, input).catch((error: unknown) => {
        setRefusal(kitRefusalOf(error, folio));
        throw error;
      });
      notify('good', t('finished'));
      emit({ type: 'saved', kind: 'sample', id: _id });
      navigation.go({ to: 'samples' });
    },
  });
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
            intake.add([picture], ({ blob }) => setLabel({ code, photo: localPhoto(blob) }))
          }
        />
      )}
      <ActionBar>
        <Button type="submit" variant="primary" busy={form.busy || intake.progress !== null}>
          {t('register')}
        </Button>
      </ActionBar>
    </Form>
  );
}
