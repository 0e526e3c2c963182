import { useState, type ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { extentOf } from '../../../src/domain/geometry/boundary';
import { isOpen } from '../../../src/domain/sample-progress';
import { sampleWords } from '../../../src/i18n/samples';
import { PhotoCarousel, type CarouselPhoto } from '../../../src/parts/photos/carousel';
import { usePointNotes } from '../../../src/parts/samples/use-point-notes';
import { Button } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { Images, MapPinOff } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { messages } from '../messages';
import { PointSheet } from './point-sheet';
import { SampleMap } from './sample-map';

/** The kit's label, then each point that has a photo. */
function usePhotos({ status, samplePhotos, subSamples }: Sample): CarouselPhoto[] {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const notesOf = usePointNotes();
  const label = isOpen(status) ? [] : samplePhotos.slice(0, 1);
  return [
    ...label.map(({ photo }) => ({ src: photo, caption: t('kitPhoto') })),
    ...subSamples.flatMap((point, index) => {
      const caption = [s('point', { number: index + 1 }), notesOf(point)].filter(Boolean);
      return point.subSamplePhoto ? { src: point.subSamplePhoto, caption: caption.join(': ') } : [];
    }),
  ];
}

/** Where a sample was taken, and its photos. */
export function Evidence({ sample }: { sample: Sample }): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const photos = usePhotos(sample);
  const [open, setOpen] = useState<'photos' | number | null>(null);
  const close = (): void => setOpen(null);
  const { soilArea, subSamples: points } = sample;
  const point = typeof open === 'number' ? points[open] : undefined;
  // The list's card counts the points' photos, so the kit's label is named beside that number.
  const count = points.filter(({ subSamplePhoto }) => subSamplePhoto).length;
  const withLabel = count > 0 ? t('photosAndLabel', { count }) : t('kitPhoto');
  const photosLabel = count < photos.length ? withLabel : t('photoCount', { count });
  const step = (by: number): void => setOpen((Number(open) + by + points.length) % points.length);

  return (
    <Section
      title={points.length > 0 ? s('pointCount', { count: points.length }) : t('place')}
      aside={
        photos.length > 0 && (
          <Button icon={Images} onClick={() => setOpen('photos')}>
            {photosLabel}
          </Button>
        )
      }
    >
      {soilArea && (extentOf(soilArea).length > 0 || points.length > 0) ? (
        <SampleMap area={soilArea} points={points} onPoint={setOpen} />
      ) : (
        <p className="row muted">
          <MapPinOff />
          {t('noPolygon')}
        </p>
      )}
      {open === 'photos' && (
        <Dialog wide title={t('photos')} onClose={close}>
          <PhotoCarousel photos={photos} label={t('photos')} />
        </Dialog>
      )}
      {point && (
        <PointSheet
          point={point}
          number={Number(open) + 1}
          onStep={points.length > 1 ? step : undefined}
          onClose={close}
        />
      )}
    </Section>
  );
}
