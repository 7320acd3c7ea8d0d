import { runCommandLine, type Main } from './command-line.ts';
import { addCommands } from './program.ts';

export const main: Main = (...args) => runCommandLine(addCommands, ...args);
