import type { ReactElement } from 'react';
import { LinkButton } from '../../src/runtime';
import { Compass } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

function NotFound(): ReactElement {
  const t = useMessages(messages);
  return (
    <Empty icon={Compass} title={t('title.notFound')} text={t('notFoundText')}>
      <LinkButton variant="primary" intent={{ to: 'home' }}>
        {t('home')}
      </LinkButton>
    </Empty>
  );
}

export const notFound: Route = {
  path: '',
  title: titlesFrom(messages)('title.notFound'),
  access: 'signedIn',
  render: () => <NotFound />,
};
