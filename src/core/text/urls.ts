/** A URL's path without its percent escapes, or as it is where they are broken. */
export function decodedPath(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
