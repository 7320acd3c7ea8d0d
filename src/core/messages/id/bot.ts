export { bot } from '../en/bot.ts';
