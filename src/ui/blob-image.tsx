import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react';

/** Shows a photo that is still on this device. */
export function BlobImage({
  blob,
  alt,
  ...image
}: ComponentProps<'img'> & { blob: Blob }): ReactElement {
  const ref = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const url = URL.createObjectURL(blob);
    ref.current?.setAttribute('src', url);
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return <img ref={ref} alt={alt} {...image} />;
}
