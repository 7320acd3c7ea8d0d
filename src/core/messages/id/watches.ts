export { watches } from '../en/watches.ts';
