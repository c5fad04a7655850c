const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** Whether `text` could name a stored row. Anything else is unknown without asking the database. */
export function isId(text: string): boolean {
  return UUID.test(text);
}
