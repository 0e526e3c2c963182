import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { BlobImage } from '../../ui/blob-image';
import { IconButton } from '../../ui/button';
import { ChevronLeft, ChevronRight, ImageOff } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './carousel.css?inline';
import { messages } from './messages';

export interface CarouselPhoto {
  /** A link, or a photo that is still on this device. */
  src: string | Blob;
  caption?: string;
}

interface PhotoCarouselProps {
  photos: readonly CarouselPhoto[];
  /** The photo to show. Without `onIndex` it is only the first one shown. */
  index?: number;
  onIndex?: (index: number) => void;
  label: string;
}

const SWIPE_PX = 40;
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function Picture({ src, alt }: { src: string | Blob; alt: string }): ReactElement {
  const t = useMessages(messages);
  const [broken, setBroken] = useState<string | null>(null);
  if (typeof src !== 'string') return <BlobImage blob={src} alt={alt} draggable={false} />;
  if (broken !== src)
    return <img src={src} alt={alt} draggable={false} onError={() => setBroken(src)} />;
  return (
    <p className="row muted">
      <ImageOff />
      {t('unavailable')}
    </p>
  );
}

/** One photo at a time, changed by a swipe, the buttons or the arrow keys. It wraps around. */
export function PhotoCarousel(props: PhotoCarouselProps): ReactElement | null {
  const { photos, index, onIndex, label } = props;
  useStyles(css);
  const t = useMessages(messages);
  const [own, setOwn] = useState(index ?? 0);
  const swipeStart = useRef<number | null>(null);
  const total = photos.length;
  const current = Math.min(onIndex ? (index ?? own) : own, total - 1);
  const photo = photos[current];
  if (!photo) return null;

  function step(by: number): void {
    const next = (current + by + total) % total;
    setOwn(next);
    onIndex?.(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }

  function endSwipe(x: number): void {
    const moved = x - (swipeStart.current ?? x);
    swipeStart.current = null;
    if (Math.abs(moved) >= SWIPE_PX) step(-Math.sign(moved));
  }

  const position = t('position', { current: current + 1, total });
  return (
    <div className="carousel" role="group" aria-label={label} onKeyDown={onKeyDown}>
      <div
        className="carousel-frame"
        onPointerDown={({ clientX }) => (swipeStart.current = clientX)}
        onPointerUp={({ clientX }) => endSwipe(clientX)}
        onPointerCancel={() => (swipeStart.current = null)}
      >
        <Picture src={photo.src} alt={position} />
      </div>
      <div className="row">
        {total > 1 && (
          <IconButton icon={ChevronLeft} label={t('previous')} onClick={() => step(-1)} />
        )}
        <div className="carousel-caption grow small" aria-live="polite">
          <p>{position}</p>
          {photo.caption && <p className="muted">{photo.caption}</p>}
        </div>
        {total > 1 && <IconButton icon={ChevronRight} label={t('next')} onClick={() => step(1)} />}
      </div>
    </div>
  );
}
