import { graphql } from "../../api/graphql.ts";
import { useMutate } from "../../api/request.ts";
import { useClassroom } from "./classroom-route.tsx";

const UpdateClassroom = graphql(`
  mutation UpdateClassroom($id: ID!, $name: String, $joinable: Boolean) {
    updateClassroom(id: $id, name: $name, joinable: $joinable) {
      id
    }
  }
`);

export function useUpdateClassroom(): (
  change: { name: string } | { joinable: boolean },
) => Promise<void> {
  const { id, refresh } = useClassroom();
  const updateClassroom = useMutate(UpdateClassroom);
  return async (change) => {
    await updateClassroom({ id, ...change });
    refresh();
  };
}
