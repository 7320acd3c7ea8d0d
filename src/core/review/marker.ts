/** What Tinjau knows its own issues and comments by. It is stored on GitHub: fields may be added, never changed. */
export interface Marker {
  kind: string;
  key: string;
  [field: string]: string | undefined;
}

// At the start of a line, where a quoted copy never stands. The fields are URL-encoded, so none can end the comment.
const MARKER = /^<!-- tinjau 1 (\S+) -->[ \t]*$/m;

export function readMarker(body: string): Marker | null {
  const { kind, key, ...rest } = Object.fromEntries(new URLSearchParams(MARKER.exec(body)?.[1]));
  return kind && key ? { kind, key, ...rest } : null;
}

/** The text under this marker, in place of any that it had. */
export function withMarker(marker: Marker, text: string): string {
  const fields = Object.entries(marker).filter((field): field is [string, string] => field[1] !== undefined);
  return `<!-- tinjau 1 ${new URLSearchParams(fields).toString()} -->\n\n${text.replace(MARKER, '').trim()}\n`;
}
