export * from './call';
export * from './editing';
export * from './faults';
export * from './fields';
export * from './places';
export * from './reasons';
export * from './reports';
export * from './structs';
