const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Sorts before every id, and names no row. */
export const NIL_ID = "00000000-0000-0000-0000-000000000000";

/** Whether `text` could name a stored row. Anything else is unknown without asking the database. */
export function isId(text: string): boolean {
  return UUID.test(text);
}
