export const servers = {
  'server.error': ({ problem }: { problem: string }) => `error: ${problem}`,

  'http.help': 'serve memories and worklogs by HTTP on 127.0.0.1, to callers that send TINJAU_TOKEN',
  'http.help.port': '0 takes a free one',
  'http.highestPort': ({ port }: { port: number }) => `The highest port is ${port}.`,
  'http.portTaken': ({ port, problem }: { port: number; problem: string }) => `Port ${port} cannot be used: ${problem}`,
  'http.portTaken.fix': 'Name another with --port; 0 takes a free one.',
  'http.token': 'The token is missing or wrong.',
  'http.token.fix': 'Send "Authorization: Bearer" with the value of TINJAU_TOKEN.',
  'http.route': 'There is no such route.',
  'http.route.fix': 'The routes are /memory, /memory/:key, /worklog/:task_id, /mind/tasks and /mind/task/:id/complete.',
  'http.method': 'The route has no such method.',
  'http.method.fix': ({ allowed }: { allowed: string }) => `Use ${allowed}.`,
  'http.largeBody': 'The body is larger than 1 MB.',
  'http.largeBody.fix': 'Keep the part that matters.',
  'http.notObject': 'The body is not a JSON object.',
  'http.notObject.fix': 'Send one in UTF-8, such as {"kind": "start", "content": "…"}.',
  'http.notText': ({ field }: { field: string }) => `"${field}" is not text.`,
  'http.notText.fix': 'Send a JSON string.',
  'http.kind': 'The kind is missing or unknown.',
  'http.kind.fix': ({ kinds }: { kinds: string[] }) =>
    `Send one of ${kinds.join(', ')}. A task is completed at /mind/task/:id/complete.`,

  'mcp.help': 'serve decisions, memories and worklogs by MCP, on standard input and output',
};
