/** The package's `edafo/react`: each public widget as a React component. */
import { componentOf } from '../src/runtime/element/react';
import * as widgets from './public';

export { SettingsProvider as EdafoProvider } from '../src/runtime/element/react';
export { connectionFrom as createConnection } from '../src/runtime/element/settings';

export const AgronomicForm = /* @__PURE__ */ componentOf(widgets.agronomicForm);
export const AreaMap = /* @__PURE__ */ componentOf(widgets.areaMap);
export const AreaProfile = /* @__PURE__ */ componentOf(widgets.areaProfile);
export const Attention = /* @__PURE__ */ componentOf(widgets.attention);
export const ClientList = /* @__PURE__ */ componentOf(widgets.clientList);
export const Logbook = /* @__PURE__ */ componentOf(widgets.logbook);
export const ProfitDetail = /* @__PURE__ */ componentOf(widgets.profitDetail);
export const ProjectForm = /* @__PURE__ */ componentOf(widgets.projectForm);
export const ResultsChart = /* @__PURE__ */ componentOf(widgets.resultsChart);
export const SampleList = /* @__PURE__ */ componentOf(widgets.sampleList);
