import type { ReactElement } from 'react';
import { latitude, list, longitude, notes, shape, text } from '../../src/contract/toolkit';
import { roundPoint, samePoint } from '../../src/domain/geometry/point';
import { symptomsOf } from '../../src/domain/symptoms';
import { sampleWords } from '../../src/i18n/samples';
import { symptomWords } from '../../src/i18n/symptoms';
import { FormDialog, useKeptForm } from '../../src/runtime';
import { BlobImage } from '../../src/ui/blob-image';
import { MultiChoiceField, optionsOf, TextArea, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import type { DraftPoint } from './draft';
import { messages } from './messages';

interface PointDialogProps {
  point: DraftPoint;
  number: number;
  crop: string | undefined;
  onSave: (changes: Partial<DraftPoint>) => void;
  onClose: () => void;
}

const POINT = shape({
  lat: latitude,
  lng: longitude,
  description: notes,
  symptoms: list(text(100)),
});

/** What was seen at a point, and its coordinates for those who have them written down. */
export function PointDialog(props: PointDialogProps): ReactElement {
  const { point, number, crop, onSave, onClose } = props;
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const symptomName = useMessages(symptomWords);
  const form = useKeptForm({
    keptAs: ['point', point.id],
    initial: {
      lat: point.location?.lat.toFixed(7) ?? '',
      lng: point.location?.lng.toFixed(7) ?? '',
      description: point.description ?? '',
      symptoms: [...(point.symptoms ?? [])],
    },
    struct: POINT,
    guarded: false,
    async onSubmit({ lat, lng, description, symptoms }) {
      const stays = point.location && samePoint(roundPoint(point.location, 7), { lat, lng });
      const moved = stays ? {} : { location: { lat, lng }, accuracy: undefined };
      onSave({ description, symptoms, ...moved });
      onClose();
    },
  });

  return (
    <FormDialog title={s('point', { number })} form={form} onClose={onClose}>
      {point.photo && (
        <BlobImage
          className="point-preview"
          blob={point.photo.blob}
          alt={s('photoOf', { number })}
        />
      )}
      <TextArea {...form.field('description')} label={s('description')} optional />
      {crop && (
        <MultiChoiceField<string>
          {...form.field('symptoms')}
          label={s('symptoms')}
          optional
          options={optionsOf(symptomsOf(crop), (key) => symptomName(key))}
        />
      )}
      {/* A decimal keypad has no minus sign, which half the world's coordinates need. */}
      <div className="columns pair">
        <TextField {...form.field('lat')} label={t('latitude')} autoComplete="off" />
        <TextField {...form.field('lng')} label={t('longitude')} autoComplete="off" />
      </div>
    </FormDialog>
  );
}
