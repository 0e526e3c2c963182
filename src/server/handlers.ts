/** Every handler, under the name of its descriptor in the contract. */
export * from './installation/handlers';
export * from './sessions/handlers';

export * from './areas/handlers';
export * from './crop-cycles/handlers';
export * from './files/handlers';

export * from './kits/handlers';
export * from './sampling/handlers';
export * from './samples/handlers';
export * from './laboratory/handlers';
export * from './results/handlers';

export * from './clients/handlers';
