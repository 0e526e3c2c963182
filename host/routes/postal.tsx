import { onDemand } from '../../src/runtime';
import { Mailbox } from '../../src/ui/icons';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const PostalTables = onDemand(() => import('../../widgets/postal-tables'), 'PostalTables');

export const postalRoutes: Route[] = [
  {
    path: '/postal-codes',
    title: titlesFrom(messages)('title.postalCodes'),
    access: 'administer',
    menu: { intent: { to: 'postal-codes' }, icon: Mailbox },
    render: () => <PostalTables />,
  },
];
