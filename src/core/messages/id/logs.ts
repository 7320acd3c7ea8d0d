export { logs } from '../en/logs.ts';
