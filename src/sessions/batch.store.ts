/** Numbers the requests that one statement answers together, for `json_to_recordset`. */
export function requestsAsJson(requests: readonly object[]): string {
  return JSON.stringify(requests.map((fields, request) => ({ ...fields, request })));
}

/** Hands each of those requests its rows. */
export function groupByRequest<Row extends { request: number }>(
  requests: readonly object[],
  rows: Row[],
): Row[][] {
  const groups = requests.map((): Row[] => []);
  for (const row of rows) groups[row.request]?.push(row);
  return groups;
}
