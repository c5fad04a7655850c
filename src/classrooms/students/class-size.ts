import { enforceLimit } from "../../graphql/errors.ts";
import { LIMITS } from "../../graphql/limits.ts";

export function enforceClassSize(studentCount: number): void {
  enforceLimit(studentCount, LIMITS.studentsPerClassroom, "students fit in a classroom");
}
