import { makeTemplate } from './demo-template';

export default async function setup(project) {
  project.provide('demoTemplate', await makeTemplate());
}
