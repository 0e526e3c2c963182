import { onDemand } from '../../src/runtime';
import {
  ConciergeBell,
  FlaskConical,
  Grid3x3,
  ListChecks,
  Microscope,
  Stamp,
  Timer,
} from '../../src/ui/icons';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const load = () => import('../../widgets/laboratory');
const LabQueue = onDemand(load, 'LabQueue');
const Worksheet = onDemand(load, 'Worksheet');
const LabCatalogue = onDemand(load, 'LabCatalogue');
const RunList = onDemand(load, 'RunList');
const RunPlanner = onDemand(load, 'RunPlanner');
const RunView = onDemand(load, 'RunView');
const BatchReview = onDemand(load, 'BatchReview');
const FrontDesk = onDemand(load, 'FrontDesk');
const LabTurnaround = onDemand(load, 'LabTurnaround');
const LabSettings = onDemand(load, 'LabSettings');

export const laboratoryRoutes: Route[] = [
  {
    path: '/lab',
    title: title('title.laboratory'),
    access: 'labWork',
    menu: { intent: { to: 'laboratory' }, icon: FlaskConical },
    render: ({ param }) => <LabQueue stage={param('stage')} search={param('search')} />,
  },
  {
    path: '/lab/front-desk',
    title: title('title.frontDesk'),
    access: 'labWork',
    menu: { intent: { to: 'front-desk' }, icon: ConciergeBell },
    render: () => <FrontDesk />,
  },
  {
    path: '/lab/runs',
    title: title('title.runs'),
    access: 'labWork',
    menu: { intent: { to: 'runs' }, icon: Grid3x3 },
    render: () => <RunList />,
  },
  {
    path: '/lab/runs/new',
    title: title('title.newRun'),
    access: 'labWork',
    back: () => ({ to: 'runs' }),
    render: () => <RunPlanner />,
  },
  {
    path: '/lab/runs/:runId',
    title: title('title.run'),
    access: 'labWork',
    back: () => ({ to: 'runs' }),
    render: ({ param }) => <RunView runId={param('runId')} />,
  },
  {
    path: '/lab/review',
    title: title('title.batch'),
    access: 'labWork',
    menu: { intent: { to: 'batch' }, icon: ListChecks },
    render: ({ param }) => (
      <BatchReview
        runId={param('runId') || undefined}
        folio={param('folio') || undefined}
        day={param('day') || undefined}
      />
    ),
  },
  {
    path: '/lab/turnaround',
    title: title('title.turnaround'),
    access: 'labWork',
    menu: { intent: { to: 'turnaround' }, icon: Timer },
    render: () => <LabTurnaround />,
  },
  {
    path: '/lab/settings',
    title: title('title.labSettings'),
    access: 'manageLab',
    menu: { intent: { to: 'lab-settings' }, icon: Stamp },
    render: () => <LabSettings />,
  },
  {
    path: '/lab/catalogue',
    title: title('title.labCatalogue'),
    access: 'labWork',
    menu: { intent: { to: 'lab-catalogue' }, icon: Microscope },
    render: () => <LabCatalogue />,
  },
  {
    path: '/lab/sample/:sampleId',
    title: title('title.worksheet'),
    access: 'labWork',
    back: () => ({ to: 'laboratory' }),
    render: ({ param }) => <Worksheet sampleId={param('sampleId')} />,
  },
];
