import type { ReactElement, ReactNode } from 'react';
import { valuationWords } from '../../i18n/valuation';
import { Microscope } from '../../ui/icons';
import { useMessages } from '../../ui/language';

interface PlateProps {
  name: string;
  image: string | null;
  children?: ReactNode;
}

/** A plate's photo, which opens at full size, beside its name and what it showed. */
export function Plate({ name, image, children }: PlateProps): ReactElement {
  const v = useMessages(valuationWords);
  return (
    <div className="plate">
      {image ? (
        <a href={image} target="_blank" rel="noreferrer">
          <img src={image} alt={v('plateOf', { name })} loading="lazy" />
        </a>
      ) : (
        <span className="plate-blank">
          <Microscope />
        </span>
      )}
      <div className="grow">
        <strong>{name}</strong>
        {children}
      </div>
    </div>
  );
}
