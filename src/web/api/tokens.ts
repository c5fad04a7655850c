import { stored } from "./stored.ts";

// Each role has a slot of its own, so that nothing done in one role can replace another's token.

export const guestToken = stored(localStorage, "guest-token");

export const teacherToken = stored(localStorage, "teacher-token");

/** School computers are shared, so this one ends with the tab. */
export const studentToken = stored(sessionStorage, "student-token");
