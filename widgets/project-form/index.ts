export { ProjectDetail } from './project-detail';
export { ProjectForm } from './project-form';
export { ProjectList } from './project-list';
