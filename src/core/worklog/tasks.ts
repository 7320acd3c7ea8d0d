export const WORKLOG_FOLDER = '.tinjau/worklog';
export const WORKLOG_GLOB = `${WORKLOG_FOLDER}/*.md`;

export const taskOfPath = (path: string): string => path.slice(WORKLOG_FOLDER.length + 1, -'.md'.length).toLowerCase();
