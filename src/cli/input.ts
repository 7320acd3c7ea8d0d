export async function standardInput(): Promise<string> {
  const { buffer } = await import('node:stream/consumers');
  return (await buffer(process.stdin)).toString();
}

export const TEXT_HELP = '"-" reads it from standard input';

export const textOf = async (argument: string): Promise<string> => (argument === '-' ? standardInput() : argument);
