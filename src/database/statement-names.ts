const MAX_STATEMENTS = 300;
/** Prisma spells out IN lists and rows of VALUES, so each length is a statement of its own. */
const SPELLED_OUT_LIST = /IN \(\$\d+,|\), ?\(\$\d/;

/**
 * Names statements so that each connection parses and plans them once. A connection keeps what it
 * has prepared until it closes, so only so many get a name; the rest get "", which prepares nothing.
 */
export function createStatementNamer(): (sql: string) => string {
  const names = new Map<string, string>();
  return (sql) => {
    const known = names.get(sql);
    if (known !== undefined) return known;
    if (names.size >= MAX_STATEMENTS || SPELLED_OUT_LIST.test(sql)) return "";
    const name = `s${names.size}`;
    names.set(sql, name);
    return name;
  };
}
