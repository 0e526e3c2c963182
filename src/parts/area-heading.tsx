import type { ReactElement, ReactNode } from 'react';
import type { Boundary } from '../domain/geometry/boundary';
import { OutlineThumb } from '../ui/outline-thumb';

interface AreaHeadingProps {
  name: string;
  boundary: Boundary | null;
  /** Shown on one line under the name. Empty ones are left out. */
  details: (string | null | undefined | false)[];
  /** Shown at the far end. */
  children?: ReactNode;
}

/** Opens a screen that is about one area, or about a sample from one. */
export function AreaHeading({ name, boundary, details, children }: AreaHeadingProps): ReactElement {
  return (
    <div className="row roomy wrap">
      {boundary && <OutlineThumb boundary={boundary} />}
      <div className="grow ample">
        <h2 className="page-title">{name}</h2>
        <p className="muted">{details.filter(Boolean).join(' · ')}</p>
      </div>
      {children}
    </div>
  );
}
