import type { ReactElement } from 'react';
import { Button, type ButtonProps } from '../../../src/ui/button';

interface WalkToolProps extends ButtonProps {
  label: string;
  /** A word or two of the label. A touch screen shows no tooltip to explain an icon. */
  caption: string;
}

export function WalkTool({ label, caption, ...button }: WalkToolProps): ReactElement {
  return (
    <Button variant="quiet" aria-label={label} title={label} {...button}>
      {caption}
    </Button>
  );
}
