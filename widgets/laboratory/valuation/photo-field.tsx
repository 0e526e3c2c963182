import { createContext, useContext, type ReactElement } from 'react';
import { uploadImage } from '../../../src/contract/platform/files';
import { newId } from '../../../src/domain/ids';
import { valuationWords } from '../../../src/i18n/valuation';
import { PHOTO_TYPES } from '../../../src/parts/camera/use-photo-intake';
import { ApiError, useAction, useSend } from '../../../src/runtime';
import { FileButton, IconButton } from '../../../src/ui/button';
import { ImageOff, ImagePlus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { useLatest } from '../../../src/ui/use-latest';
import { messages } from '../messages';

interface Uploads {
  count: number;
  setCount: (change: (count: number) => number) => void;
}

/** How many photos are on their way. Until they arrive, rows keep their places and saving waits. */
export const UploadCount = createContext<Uploads>({ count: 0, setCount: () => undefined });

interface PhotoFieldProps {
  name: string;
  value: string;
  onChange: (link: string) => void;
}

export function PhotoField({ name, value, onChange }: PhotoFieldProps): ReactElement {
  const t = useMessages(messages);
  const v = useMessages(valuationWords);
  const send = useSend();
  const { setCount } = useContext(UploadCount);
  // Other fields may have been typed in while the photo was being sent.
  const deliver = useLatest(onChange);

  const upload = useAction(async ([file]: File[]) => {
    if (!file) return;
    setCount((count) => count + 1);
    try {
      const { preparePhoto } = await import('../../../src/device/photo/prepare');
      const photo = await preparePhoto(file).catch(() => null);
      if (!photo) throw new ApiError('not_an_image');
      deliver((await send(uploadImage, { _id: newId(), file: photo.blob })).url);
    } finally {
      setCount((count) => count - 1);
    }
  });

  return value ? (
    <>
      <img className="entry-photo" src={value} alt={v('plateOf', { name })} />
      <IconButton icon={ImageOff} label={t('removePhoto')} onClick={() => onChange('')} />
    </>
  ) : (
    <FileButton
      icon={ImagePlus}
      label={t('addPhoto')}
      accept={PHOTO_TYPES}
      busy={upload.busy}
      onFiles={upload.run}
    />
  );
}
