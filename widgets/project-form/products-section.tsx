import { useState, type ReactElement } from 'react';
import { enteredProduct } from '../../src/contract/advice/project-edits';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { FormDialog, useKeptForm, type Bound } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Plus } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import type { ProjectProduct } from './design-values';
import { messages } from './messages';
import { BLANK_PRODUCT, ProductFields } from './product-fields';
import { ProductLine } from './product-line';

function ProductDialog({
  subject,
  onAdd,
  onClose,
}: {
  subject: string;
  onAdd: (product: ProjectProduct) => void;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const form = useKeptForm({
    keptAs: ['project-product', subject],
    initial: BLANK_PRODUCT,
    struct: enteredProduct,
    toInput: (values) => ({ ...values, uuid: undefined }),
    async onSubmit(product) {
      onAdd({ ...product, uuid: newId() });
      onClose();
    },
  });
  return (
    <FormDialog title={t('addProduct')} submitLabel={c('add')} form={form} onClose={onClose}>
      <ProductFields field={form.field} />
    </FormDialog>
  );
}

export function ProductsSection({
  value: products,
  onChange,
  subject,
}: Bound<ProjectProduct[]> & {
  /** The id of the project or, for a new one, of its client. */
  subject: string;
}): ReactElement {
  const t = useMessages(messages);
  const [adding, setAdding] = useState(false);
  return (
    <Section
      title={t('products')}
      aside={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t('addProduct')}
        </Button>
      }
    >
      {products.length > 0 && (
        <ul className="divided">
          {products.map((product) => (
            <ProductLine
              key={product.uuid}
              product={product}
              onRemove={() => onChange(products.filter((other) => other !== product))}
            />
          ))}
        </ul>
      )}
      {adding && (
        <ProductDialog
          subject={subject}
          onAdd={(product) => onChange([...products, product])}
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
