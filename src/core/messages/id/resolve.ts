export { resolve } from '../en/resolve.ts';
