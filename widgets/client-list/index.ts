export { ClientList, type ClientSection } from './client-list';
export { CompanyEditor, NewProspect } from './company-form';
