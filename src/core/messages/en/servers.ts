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
  'mcp.instructions':
    "Tinjau keeps this repository's decisions, worklogs and memories as files, which are committed with the work. Call read first, and tried before you propose anything. Call write_worklog and set_memory as you go, note for what you saw of a decision, and add_decision at the end. Where each client has a log, name it in every call.",
  'mcp.moreToReview': ({ count }: { count: number }) =>
    `\`entries\` leaves out ${count} more. Ask again once you have answered these.`,
  'mcp.moreMemories': ({ count }: { count: number }) => `${count} more match. Narrow the search.`,

  'mcp.tool.tried':
    'Ask this before you propose anything. For each proposal it gives up to three earlier decisions and three tasks (action items) that it may repeat, with how each ended and why, and then mistakes and failed attempts. Read a match that has `likely` true first. It compares words, so ask in the language of the log.',
  'mcp.tool.set_memory':
    'Stores one fact for later runs, in place of any with the same key. Use it as soon as you learn something that cost effort, above all a mistake. A secret is accepted only with the category "credentials", which stays out of git.',
  'mcp.tool.get_memory': 'Gives one memory by its key. This is the only way to a credential.',
  'mcp.tool.find_memories': `Searches the memories, credentials aside, and gives the best 50. Use it before working something out that an earlier run may have learned. What has \`assumed\` true was never verified.`,
  'mcp.tool.forget_memory': 'Removes a memory that is wrong or no longer matters.',
  'mcp.tool.write_worklog':
    'Appends an entry to the worklog of a task. An action item is a task with a `log`, and needs only "start" and "close". Write "start" first, "progress" and "error" as they happen and before any retry, "close" with a summary at the end, and "complete" straight after the close once the work is accepted. Name the task in parentheses in its commits.',
  'mcp.tool.list_tasks': 'Lists every task with its status (open, closed or complete), goal, summary and last error.',
  'mcp.tool.show_task':
    'The hand-over of a task: its whole worklog, the commits that name it, and the decisions and memories that they cite. Use it before taking a task up again.',
  'mcp.tool.read':
    'The first step of any piece of work. Gives the active decisions in full with those that are due marked, what was finished lately, open tasks with their last error, and memories by priority. Writes a receipt under .tinjau/reads/, to be committed with the work.',
  'mcp.tool.why':
    'Tells why something is as it is: the decisions behind an id, a file or a topic, ended ones included, with what replaced them and their commits. Use it before changing or proposing something that may have been decided.',
  'mcp.tool.add_decision':
    'Appends a decision to a log and returns its id. Use it at the end of the work, for each choice that should guide later work. Old decisions are never edited: to change one, add another with `supersedes`, which copies the fields that you leave out. Without it, all fields but `paths` are needed.',
  'mcp.tool.review':
    'Tells which decisions need an answer now: those whose watch is met or whose expectation was missed, those that are overdue or due this month, and logs that nobody reads. `entries` has them in full, `unwatched` the cancel conditions that nothing checks, and `undecided` the proposals over three months old. Answer each with note (it still holds), keep, promote or end_decision.',
  'mcp.tool.outcomes':
    'The track record: for each log and kind, how many ended decisions met or missed their expectation, and the misses with their reasons.',
  'mcp.tool.note':
    'Adds what was seen to a decision, whose own text stays as it is. With `review` it is the usual answer to a review: the decision still holds, and is looked at again then.',
  'mcp.tool.watch':
    "Gives a decision a cancel condition or an expectation that Tinjau checks against exported figures or upstream events, in place of any earlier one. With only an id, it gives today's verdict.",
  'mcp.tool.keep':
    'Carries a decision on as a new entry, and archives the old one. Use it where the expectation or the cancel condition changes; otherwise note is enough.',
  'mcp.tool.promote':
    'Turns a decision that has proved itself into a standing rule in the rulebook, which needs no more reviews.',
  'mcp.tool.end_decision':
    'Ends an active decision, and moves it to the archive with its words unchanged. Say why. With no `outcome`, a checked expectation gives it.',
  'mcp.tool.check':
    "Runs the pull request's check on the work tree and its commits: decisions, changelog, commit messages, worklogs, memories and secrets. Each finding has its place and fix. Use it before pushing; `passed` is false where there are errors.",
  'mcp.input.key': 'The name of the memory, such as "header-rows": a-z, 0-9, ".", "_" and "-".',
  'mcp.input.task': 'The id of the task, such as "import-7": a-z, 0-9, ".", "_" and "-".',
  'mcp.input.fact': 'The fact, worded so that it is clear without this conversation.',
  'mcp.input.tags': 'One or more words to find it by.',
  'mcp.input.priority': 'Higher ones are shown first. "normal", if left out.',
  'mcp.input.confidence': '1 if you verified it. 0.5, assumed, if left out.',
  'mcp.input.words': 'A few words, all of which must match. By priority, if left out.',
  'mcp.input.step': 'What happened; for "close", the summary. Only "complete" needs none.',
  'mcp.input.logs':
    'Logs by path, file name, folder or id prefix, such as "ads" or a client\'s name. All logs, if left out.',
  'mcp.input.budget': 'The most bytes to return. What needs an answer comes first.',
  'mcp.input.query': 'A decision id such as "ads-001", a path in the repository, or some words.',
  'mcp.input.log': 'A log by path, file name, folder or id prefix, such as "ads". A new name starts a log.',
  'mcp.input.title': 'What was decided, in one line.',
  'mcp.input.why': 'The facts behind it, with figures where there are any.',
  'mcp.input.expect': 'What happens if it is right, and by when.',
  'mcp.input.review': 'When to look again: a month such as "2027-03", or "+3m".',
  'mcp.input.cancelIf': 'A condition that someone can check, under which the decision no longer holds.',
  'mcp.input.paths': 'Globs of the files that it governs.',
  'mcp.input.supersedes': 'The id of the decision that it corrects, which is ended and archived.',
  'mcp.input.id': 'The decision, such as "ads-001".',
  'mcp.input.status': '"done": it was carried out. "cancelled": it no longer holds.',
  'mcp.input.base': 'The branch that the change goes into. The default branch, if left out.',
  'mcp.input.proposals': 'What you mean to propose, one short sentence each.',
  'mcp.input.seen': 'What was seen, with figures where there are any.',
  'mcp.input.nextReview':
    'Give it where the decision still holds: when to look again, as a month such as "2027-03", or "+3m".',
  'mcp.input.outcome': 'Whether the expectation came true. Leave it out unless the facts show it.',
  'mcp.input.condition':
    'Such as: "Conv. rate" of "/partner/" in `data/ads/*.csv` is below 12.85% for 2 periods. Or: nodejs/node#51979 is closed.',
  'mcp.input.off': 'True ends the watch.',
  'mcp.input.isExpectation':
    'True makes `condition` the expectation, which stands beside the cancel condition. Its deadline is its "by DATE", or else the end of the review month.',
  'mcp.input.dryRun': 'True tries the condition on every period, also before the decision, and stores nothing.',
  'mcp.input.rule': 'The rule, in one sentence.',
  'mcp.input.because': 'Why it ends.',
};
