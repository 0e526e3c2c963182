import type { ReactElement } from 'react';
import { PHOTO_TYPES } from '../../src/parts/camera/use-photo-intake';
import { PhotoCarousel } from '../../src/parts/photos/carousel';
import { FileButton, IconButton } from '../../src/ui/button';
import { Badge, Progress } from '../../src/ui/feedback';
import { Images, Trash2, Undo2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';
import type { EntryEvidence } from './use-evidence';

interface EvidenceProps {
  evidence: EntryEvidence;
  /** Shown first among the buttons. */
  children?: ReactElement;
}

export function GalleryButton({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const t = useMessages(messages);
  return (
    <FileButton icon={Images} accept={PHOTO_TYPES} multiple onFiles={onFiles}>
      {t('gallery')}
    </FileButton>
  );
}

export function EvidenceView({ evidence, children }: EvidenceProps): ReactElement {
  const t = useMessages(messages);
  const { photos, index, onIndex, progress } = evidence;
  return (
    <Section title={t('evidence')} aside={<Badge>{t('photos', { count: photos.length })}</Badge>}>
      {photos.length === 0 && <p className="muted">{t('noPhotos')}</p>}
      <PhotoCarousel photos={photos} index={index} onIndex={onIndex} label={t('carousel')} />
      {progress && <Progress {...progress} showLabel />}
      <div className="row wrap">
        {children}
        <GalleryButton onFiles={evidence.addFiles} />
        {photos.length > 0 && (
          <IconButton icon={Trash2} label={t('removePhoto')} onClick={evidence.removeShown} />
        )}
        {evidence.undoRemove && (
          <IconButton icon={Undo2} label={t('restorePhoto')} onClick={evidence.undoRemove} />
        )}
      </div>
    </Section>
  );
}
