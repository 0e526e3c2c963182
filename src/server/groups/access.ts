export * from '../administration/handlers';
export * from '../installation/handlers';
export * from '../passwords/handlers';
export * from '../profile/handlers';
export * from '../sessions/handlers';
