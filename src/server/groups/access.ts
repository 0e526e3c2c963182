export * from '../installation/handlers';
export * from '../sessions/handlers';
