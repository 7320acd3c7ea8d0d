import { UserError } from '../core/errors.ts';

export async function standardInput(): Promise<string> {
  const { buffer } = await import('node:stream/consumers');
  return (await buffer(process.stdin)).toString();
}

export const TEXT_HELP = '"-" reads it from standard input';

/** Commands with a text let unknown options through, since a text may begin with a bullet or a `---` line. */
export async function textOf(argument: string): Promise<string> {
  if (/^--?[a-z][\w-]*(?:=|$)/i.test(argument) && !process.argv.includes('--'))
    throw new UserError('The text looks like an unknown option.', 'If it is the text, put -- before it.');
  return argument === '-' ? standardInput() : argument;
}
