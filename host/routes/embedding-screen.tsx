import type { ReactElement } from 'react';
import { Embedding } from '../../widgets/embedding';
import * as widgets from '../../widgets/public';

const WIDGETS = Object.values(widgets);

export function EmbeddingScreen(): ReactElement {
  return <Embedding widgets={WIDGETS} origin={location.origin} />;
}
