import type { ReactElement } from 'react';
import { onDemand } from '../../src/runtime';
import { CalendarDays, CloudDownload } from '../../src/ui/icons';
import type { FieldSection } from '../../widgets/sync';
import { useCurrentClient } from '../context';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const FieldWork = onDemand(() => import('../../widgets/sync'), 'FieldWork');
const Planner = onDemand(() => import('../../widgets/planner'), 'Planner');

function FieldScreen({ section }: { section: FieldSection }): ReactElement {
  return <FieldWork section={section} client={useCurrentClient()} />;
}

function tab(path: string, section: FieldSection): Route {
  return {
    path,
    title: title('title.fieldWork'),
    access: 'writeLogbook',
    continuity: 'field',
    render: () => <FieldScreen section={section} />,
  };
}

export const fieldRoutes: Route[] = [
  {
    path: '/planner',
    title: title('title.planner'),
    access: 'assignAreas',
    menu: { intent: { to: 'planner' }, icon: CalendarDays },
    render: () => <Planner />,
  },
  {
    ...tab('/field', 'prepare'),
    menu: { intent: { to: 'prepare' }, icon: CloudDownload },
  },
  { ...tab('/field/areas', 'my-areas'), access: 'fieldWork' },
  tab('/sync', 'unsent'),
];
