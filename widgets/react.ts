/** The package's `edafo/react`: each public widget as a React component. */
import { componentOf } from '../src/runtime/element/react';
import agronomicForm from './agronomic-form/standalone';
import areaMap from './area-map/standalone';
import areaProfile from './area-profile/standalone';
import clientList from './client-list/standalone';
import logbook from './logbook/standalone';
import profitDetail from './profit-detail/standalone';
import projectForm from './project-form/standalone';
import resultsChart from './results-chart/standalone';
import sampleList from './sample-list/standalone';

export { SettingsProvider as EdafoProvider } from '../src/runtime/element/react';
export { connectionFrom as createConnection } from '../src/runtime/element/settings';

export const AgronomicForm = /* @__PURE__ */ componentOf(agronomicForm);
export const AreaMap = /* @__PURE__ */ componentOf(areaMap);
export const AreaProfile = /* @__PURE__ */ componentOf(areaProfile);
export const ClientList = /* @__PURE__ */ componentOf(clientList);
export const Logbook = /* @__PURE__ */ componentOf(logbook);
export const ProfitDetail = /* @__PURE__ */ componentOf(profitDetail);
export const ProjectForm = /* @__PURE__ */ componentOf(projectForm);
export const ResultsChart = /* @__PURE__ */ componentOf(resultsChart);
export const SampleList = /* @__PURE__ */ componentOf(sampleList);
