/** The whole contract, for the server. Browser code imports only the resources that it uses. */
export * from './groups/access';
export * from './groups/commerce';
export * from './groups/laboratory';
export * from './groups/sampling';
export * from './groups/territory';
