export { servers } from '../en/servers.ts';
