import { useNavigate } from "react-router";
import { graphql } from "../../api/graphql.ts";
import { useMutate } from "../../api/request.ts";
import type { FieldValue } from "../../ui/form.tsx";
import { adoptNewToken } from "./unsaved-token.ts";

const CreateClassroom = graphql(`
  mutation CreateClassroom($name: String!) {
    created: createClassroom(name: $name) {
      token
      classroom {
        id
      }
    }
  }
`);

/** Handles a form with a `name` field. A first classroom creates the teacher's account too. */
export function useCreateClassroom(): (value: FieldValue) => Promise<void> {
  const navigate = useNavigate();
  const createClassroom = useMutate(CreateClassroom);
  return async (value) => {
    const { created } = await createClassroom({ name: value("name") });
    if (created.token) adoptNewToken(created.token);
    await navigate(`/teacher/${created.classroom.id}`);
  };
}
