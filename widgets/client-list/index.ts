export { ClientList } from './client-list';
