import { useState, type ReactElement } from 'react';
import { removeHistoryImport, type HistoryImport } from '../../contract/results/history';
import { ConfirmAction, useSend } from '../../runtime';
import { Button } from '../../ui/button';
import { useFormat, useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';
import { ShortList } from '../files/short-list';
import { messages } from './messages';

export function EarlierImports({ imports }: { imports: HistoryImport[] }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const notify = useNotify();
  const [chosen, setChosen] = useState<HistoryImport | null>(null);

  async function takeBack(importId: string): Promise<void> {
    const { count } = await send(removeHistoryImport, { importId });
    notify('good', t('takenBack', { count }));
  }

  return (
    <section className="stack tight">
      <h3>{t('earlier')}</h3>
      {imports.length === 0 && <p className="muted">{t('noEarlier')}</p>}
      <ShortList items={imports} length={5} className="stack">
        {(item) => (
          <li key={item._id} className="row">
            <div className="grow prose">
              <strong>{item.source}</strong>
              <p className="small">
                {[
                  t('values', { count: item.count }),
                  t('areas', { count: item.areas }),
                  [...new Set([item.from, item.to])].map(format.day).join(' – '),
                ].join(' · ')}
              </p>
              <p className="muted small">
                {[t('importedOn', { date: format.date(item.createdAt) }), item.createdBy]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
            <Button onClick={() => setChosen(item)}>{t('takeBack')}</Button>
          </li>
        )}
      </ShortList>
      {chosen && (
        <ConfirmAction
          danger
          title={t('takeBackTitle')}
          action={() => takeBack(chosen._id)}
          onClose={() => setChosen(null)}
        >
          {t('takeBackText', { source: chosen.source })}
        </ConfirmAction>
      )}
    </section>
  );
}
