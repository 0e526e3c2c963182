import type { ReactElement } from 'react';
import { useMapSettings } from './use-map-settings';

const OUTSIDE = { target: '_blank', rel: 'noopener' };

/** Names the source of the imagery, with the logo and links that its terms ask for. */
export function TileCredit({ className }: { className: string }): ReactElement | null {
  const { credit, links, logo } = useMapSettings()?.tiles ?? {};
  if (!credit) return null;
  return (
    <p className={className}>
      {logo && (
        <a href={logo.url} {...OUTSIDE}>
          <img src={logo.image} alt={logo.name} height={20} />
        </a>
      )}
      {links?.map(({ text, url }) => (
        <span key={url}>
          {' '}
          <a href={url} {...OUTSIDE}>
            {text}
          </a>
        </span>
      )) ?? credit}
    </p>
  );
}
