import { anyNumber, anyText, defineCall, id, list, page, search, shape } from '../toolkit';
import { cropZone, project, projectSide } from './project';

const reading = {
  method: 'GET',
  access: 'viewProjects',
  effect: 'read',
  topics: ['projects'],
  request: shape({ projectId: id }),
} as const;

export const listProjects = defineCall({
  ...reading,
  path: 'project/get-by-client',
  summary: "A client's projects by name or id, newest first, from page 1",
  request: shape({ clientId: id, page, search }),
  response: shape({ projects: list(project), pages: anyNumber }),
});

export const getProject = defineCall({
  ...reading,
  path: 'project/get-by-id',
  summary: 'One project',
  response: shape({ project }),
});

export const compareProject = defineCall({
  ...reading,
  path: 'project/comparison',
  summary: "The samples taken in a project's zones, and their published results, for each side",
  topics: ['projects', 'samples', 'results'],
  response: shape({ main: projectSide, secondary: projectSide }),
});

export const listProjectStaff = defineCall({
  ...reading,
  access: 'manageProjects',
  path: 'project/staff',
  summary: 'Who may be made responsible for a project',
  response: shape({ staff: list(shape({ _id: id, name: anyText })) }),
});

export const searchCropZones = defineCall({
  method: 'POST',
  path: 'soilAreas/crop-zones-search',
  summary: "A client's areas as crop zones, by name, from page 0",
  access: 'viewFarm',
  effect: 'read',
  topics: ['areas'],
  request: shape({ clientId: id, search, page }),
  response: shape({ cropZones: list(cropZone) }),
});
