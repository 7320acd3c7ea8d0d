/** The tests run its examples, in their order. */
export const en = ({ launcher, budget }: { launcher: string | null; budget: number }): string => `---
name: tinjau
description: Runs a recurring review, such as a client's monthly advertising review, with this repository's decision logs. Use it when asked to review results or new exports, to propose next steps, to record an action item or a decision, or to make a report for a client.
---

# The review, one log at a time

Each client or subject has a log. Work on one at a time, and name it in every step: by its folder, file name or id prefix.
The examples are for a client in the folder \`kiln\`. Each step is an MCP tool too, which takes the log as \`logs\` or \`log\`.
${launcher ? `\nHere the command is \`sh ${launcher}\`, in place of \`tinjau\`.\n` : ''}
## 1. Read

\`\`\`sh
tinjau read --log kiln --budget ${budget}
\`\`\`

MCP: \`read\`. It gives the active decisions, the work that was finished lately, the open action items and past mistakes.
If it says that a log is missing or a file cannot be read, tell the person before you go on.

## 2. Answer what is due

\`\`\`sh
tinjau review --log kiln
\`\`\`

MCP: \`review\`. Show the person each decision whose cancel condition is met, whose expectation was missed or whose
month has come, with its figures. The answer is theirs. Then record it:

\`\`\`sh
# It still holds.
tinjau note kln-001 "31 leads in October, up from 22." --review +3m
# It was carried out.
tinjau done kln-002 --because "Weekend leads doubled." --outcome met
# It no longer holds.
tinjau cancel kln-003 --because "A lead cost 60, and we expected 40." --outcome missed
\`\`\`

MCP: \`note\`, \`end_decision\`. Leave the outcome out where Tinjau checks the expectation, since it then records it. Else
give one only where the figures show it. A watch that is unknown has not passed: say why. Never edit an old entry.

## 3. Ask before you propose

\`\`\`sh
tinjau tried --log kiln "Add negative keywords for job seekers" "Stop showing ads on tablets"
\`\`\`

MCP: \`tried\`. Ask about every proposal before the person sees it, one short sentence each, in the language of the log. Leave
out what was done already, or say what has changed since. It compares words, so also check your proposals against the
finished work of step 1.

## 4. Record the action items

Something to do once is a task. Start one for each proposal that the person accepts, under a name that begins with the log's.

\`\`\`sh
tinjau task start kiln-job-words "Add job seekers' words as negative keywords." --log kiln
tinjau task list --log kiln
tinjau task close kiln-job-words "Added 14 words to the shared list."
\`\`\`

MCP: \`write_worklog\`, \`list_tasks\`. Ask about each open task, and close it once the person says that it is done or dropped.
Say which in the summary.

## 5. Record the decisions

A choice that should hold until something changes is a decision. Put figures in its reason, its expectation and its cancel
condition.

\`\`\`sh
tinjau add kiln --title "Bid on our own brand name" --why "Rivals took 4 in 10 searches for it." \\
  --expect "30 leads a month by spring." --cancel-if "Leads stay under 15 for two months." --review +3m
\`\`\`

MCP: \`add_decision\`. To correct a decision, add another with \`--supersedes ID\`.

## 6. Turn each cancel condition and expectation into a watch

Tinjau cannot check a sentence, and \`review\` lists the cancel conditions that nothing checks. Look up what the exports have,
and say the condition again with their own pattern of files, column and row. Try it on the past before you store it.

\`\`\`sh
tinjau data kiln
tinjau watch kln-004 '"Leads" of "Brand" in \`kiln/data/*.csv\` is below 15 for 2 months' --dry-run
tinjau watch kln-004 '"Leads" of "Brand" in \`kiln/data/*.csv\` is below 15 for 2 months'
tinjau watch kln-004 --expect '"Leads" of "Brand" in \`kiln/data/*.csv\` is at least 30'
\`\`\`

MCP: \`data\`, \`watch\`. The flags are \`dryRun\` and \`expect\` there. Tinjau says the condition back, with the figures that it
found. Show the person those words, and ask whether they mean the same. If the trial is met in nearly every month, the
threshold is probably wrong. An expectation is met if it holds once by the end of the review month. For another deadline, end
it with \`by 2027-03-31\`, or with \`on 2027-03-31\` if only that period counts.

A condition can also divide, add up and compare with an earlier period:

\`\`\`text
"Cost" / "Leads" of "Brand" in \`kiln/data/*.csv\` is above 40 and "Cost" is at least 500
sum of "Cost" of all rows in \`kiln/data/*.csv\` per quarter is above 30k
"Leads" of "Brand" in \`kiln/data/*.csv\` falls by 30% from last month
\`\`\`

Where the exports lack the figure, leave the sentence as it is, and say so.

## 7. Make the client's page

\`\`\`sh
tinjau report --log kiln --share --out kiln.html
\`\`\`

MCP: \`report\`. Without the log, the page holds every client. Without \`share\`, it holds the team's notes and tasks.
Have the person read it before they send it.

## 8. Finish

\`\`\`sh
tinjau memory set kiln-header-rows --category mistake --tags kiln,exports "The export has two header rows."
tinjau check
\`\`\`

MCP: \`set_memory\`, \`check\`. Keep what cost you effort to learn, tagged with the log's name if it holds for that log alone.
Commit what Tinjau wrote, together with the new exports.
`;
