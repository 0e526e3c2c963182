/** The whole contract, for the server. Browser code imports only the resources that it uses. */
export * from './installation';
export * from './sessions';

export * from './areas';
export * from './crop-cycles';
export * from './files';

export * from './kits';
export * from './sampling';
export * from './samples';
export * from './laboratory';
export * from './results';

export * from './clients';
