import { useState, type ReactNode } from "react";
import { useQuery } from "urql";
import { graphql } from "../../api/graphql.ts";
import { useMutate } from "../../api/request.ts";
import { DialogButton } from "../../ui/dialog-button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { plural } from "../../ui/format.ts";
import { Pager, usePaging } from "../../ui/pager.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Pending } from "../../ui/pending.tsx";
import { ClassroomPage } from "../classroom/classroom-page.tsx";
import { useClassroom } from "../classroom/classroom-route.tsx";
import { CardFields, CardsPage, type Card } from "./cards-page.tsx";
import { RosterImport } from "./roster-import.tsx";
import { StudentFields, StudentRow } from "./student-row.tsx";
import "./roster.css";

const Students = graphql(
  `
    query Students($id: ID!, $after: String) {
      classroom(id: $id) {
        students(first: 200, after: $after) {
          totalCount
          nodes {
            ...StudentFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [StudentFields],
);

const ResetStudentTokens = graphql(
  `
    mutation ResetStudentTokens($studentIds: [ID!]!) {
      resetStudentTokens(studentIds: $studentIds) {
        ...CardFields
      }
    }
  `,
  [CardFields],
);

export function StudentsPage(): ReactNode {
  const { id } = useClassroom();
  const paging = usePaging();
  const [{ data, error }, refresh] = useQuery({
    query: Students,
    variables: { id, after: paging.after },
  });
  const resetTokens = useMutate(ResetStudentTokens);
  const [cards, setCards] = useState<Card[]>([]);
  if (cards.length > 0) return <CardsPage cards={cards} onDone={() => setCards([])} />;

  async function reset(chosen: readonly { id: string }[]): Promise<void> {
    const studentIds = chosen.map((student) => student.id);
    setCards((await resetTokens({ studentIds })).resetStudentTokens);
  }

  const students = data?.classroom?.students;
  const listed = students?.nodes ?? [];
  return (
    <ClassroomPage>
      <div className="columns">
        <RosterImport
          onImported={(newCards) => {
            setCards(newCards);
            refresh();
          }}
        />
        <Panel
          title={students ? plural(students.totalCount, "student") : "Students"}
          actions={
            listed.length > 0 && (
              <DialogButton
                label="New cards for all"
                className="small"
                title={`New cards for ${plural(listed.length, "student")}`}
                submit="Make new cards"
                danger
                onSubmit={() => reset(listed)}
              >
                <p>
                  Everyone on this page is signed out until they have the new card. Their work
                  stays.
                </p>
              </DialogButton>
            )
          }
        >
          {!students ? (
            <Pending error={error} retry={refresh} />
          ) : students.totalCount === 0 ? (
            <EmptyState title="Nobody yet">Add a roster, or project the join screen.</EmptyState>
          ) : (
            <ul>
              {listed.map((student) => (
                <StudentRow
                  key={student.id}
                  student={student}
                  onChanged={() => refresh()}
                  onReset={() => reset([student])}
                />
              ))}
            </ul>
          )}
          {students && <Pager paging={paging} pageInfo={students.pageInfo} />}
        </Panel>
      </div>
    </ClassroomPage>
  );
}
