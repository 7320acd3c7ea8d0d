export { commits } from '../en/commits.ts';
