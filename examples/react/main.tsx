import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { FieldDesk } from './field-desk';

const container = document.getElementById('app');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <FieldDesk apiBase={`${container.dataset.edafo}/api`} />
    </StrictMode>,
  );
}
