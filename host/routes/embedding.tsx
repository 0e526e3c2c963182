import { onDemand } from '../../src/runtime';
import { CodeXml } from '../../src/ui/icons';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const EmbeddingScreen = onDemand(() => import('./embedding-screen'), 'EmbeddingScreen');

export const embeddingRoutes: Route[] = [
  {
    path: '/embeds',
    title: titlesFrom(messages)('title.embedding'),
    access: 'manageEmbeds',
    menu: { intent: { to: 'embedding' }, icon: CodeXml },
    render: () => <EmbeddingScreen />,
  },
];
