import { randomInt } from "node:crypto";

/** A query that the server has never seen, which asks for `pages` small pages. */
export function newQuery(pages: number): string {
  const fields = Array.from(
    { length: pages },
    () => `page${randomInt(2 ** 40)}: solution(n: 8, first: 10) {
      totalCount edges { cursor node { number disk from to text } } pageInfo { hasNextPage }
    }`,
  );
  return `{ ${fields.join("\n")} }`;
}
