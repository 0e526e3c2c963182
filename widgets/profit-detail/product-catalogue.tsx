import { useState, type ReactElement } from 'react';
import { listProducts, type Product } from '../../src/contract/advice/products';
import { asNowListed } from '../../src/domain/records';
import { vocabulary } from '../../src/i18n/vocabulary';
import { Loaded, useQuery } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { Package, Plus } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { ProductDialog } from './product-dialog';

export function ProductCatalogue(): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const [editing, setEditing] = useState<{ product?: Product } | null>(null);
  const query = useQuery(listProducts, {});
  return (
    <Page>
      <Loaded query={query}>
        {({ products }) =>
          products.length === 0 ? (
            <Empty icon={Package} title={t('noProducts')} text={t('noProductsText')} />
          ) : (
            <ul className="card-grid">
              {products.map((product) => (
                <li key={product._id} className="card row">
                  <div className="grow">
                    <button
                      type="button"
                      className="card-link"
                      onClick={() => setEditing({ product })}
                    >
                      {product.name}
                    </button>
                    <p className="muted small">
                      {[word(`composition.${product.composition}`), product.bioactiveBank]
                        .filter(Boolean)
                        .join(' · ')}
                    </p>
                  </div>
                  {product.archived && <Badge>{t('archived')}</Badge>}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {editing && (
        <ProductDialog
          product={asNowListed(editing.product, query.data?.products)}
          onClose={() => setEditing(null)}
        />
      )}
      <ActionBar>
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t('addProduct')}
        </Button>
      </ActionBar>
    </Page>
  );
}
