export * from '../audit/trail';
export * from '../data-export/handlers';
export * from '../notifications/handlers';
export * from '../users/handlers';
export * from './companies';
export * from './offer';
export * from './overview';
