import { stored } from "../../api/stored.ts";
import { teacherToken } from "../../api/tokens.ts";

/** Set until the teacher says that a new token is saved, so that a reload cannot skip that step. */
export const unsavedToken = stored(localStorage, "teacher-token-unsaved");

export function adoptNewToken(token: string): void {
  unsavedToken.set("yes");
  teacherToken.set(token);
}
