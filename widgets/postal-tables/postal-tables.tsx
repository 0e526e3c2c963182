import { Suspense, useState, type ReactElement } from 'react';
import { listPostalTables, removePostalTable } from '../../src/contract/farms/postal';
import { common } from '../../src/i18n/common';
import { ConfirmAction, Loaded, onDemand, useQuery, useSend } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { FileUp, Mailbox, Trash2 } from '../../src/ui/icons';
import { useFormat, useLanguage, useMessages } from '../../src/ui/language';
import { Page, Section } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { countryName } from './country';
import { messages } from './messages';

const ImportDialog = onDemand(() => import('./import-dialog'), 'ImportDialog');

export function PostalTables(): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [format, language, send] = [useFormat(), useLanguage(), useSend()];
  const [isImporting, setImporting] = useState(false);
  const [removed, setRemoved] = useState<string | null>(null);
  const removing = (country: string): string =>
    c('remove', { name: countryName(country, language) });

  return (
    <Page width="narrow">
      <Section
        title={t('countries')}
        aside={
          <Button variant="primary" icon={FileUp} onClick={() => setImporting(true)}>
            {t('title')}
          </Button>
        }
      >
        <p className="muted">{t('purpose')}</p>
        <Loaded query={useQuery(listPostalTables, {})}>
          {({ tables }) =>
            tables.length === 0 ? (
              <Empty icon={Mailbox} title={t('none')} text={t('formats')} />
            ) : (
              <ul className="divided">
                {tables.map(({ country, codes, places }) => (
                  <li key={country} className="row">
                    <div className="grow">
                      <strong>{countryName(country, language)}</strong>
                      <p className="muted small">
                        {t('size', { codes: format.number(codes), places: format.number(places) })}
                      </p>
                    </div>
                    <IconButton
                      icon={Trash2}
                      label={removing(country)}
                      onClick={() => setRemoved(country)}
                    />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Section>
      <Suspense>{isImporting && <ImportDialog onClose={() => setImporting(false)} />}</Suspense>
      {removed && (
        <ConfirmAction
          danger
          title={removing(removed)}
          action={() => send(removePostalTable, { country: removed })}
          onClose={() => setRemoved(null)}
        >
          {t('removeText')}
        </ConfirmAction>
      )}
    </Page>
  );
}
