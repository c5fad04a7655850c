import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { graphql, type ResultOf } from "../../api/graphql.ts";
import { listFacts } from "../../ui/format.ts";
import { Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { useClassroom } from "../classroom/classroom-route.tsx";
import { StudentAddress } from "../classroom/student-address.tsx";

export const CardFields = graphql(`
  fragment CardFields on Enrolment {
    token
    student {
      name
      externalId
    }
  }
`);
export type Card = ResultOf<typeof CardFields>;

/** The server keeps no tokens, so these exist only here until they are printed. */
export function CardsPage({ cards, onDone }: { cards: Card[]; onDone: () => void }): ReactNode {
  const { name } = useClassroom();
  return (
    <Page
      title="Sign-in cards"
      actions={
        <>
          <button className="button primary" onClick={() => print()}>
            <Printer /> Print
          </button>
          <button className="button" onClick={onDone}>
            Done
          </button>
        </>
      }
    >
      <div className="screen-only">
        <Notice tone="info">
          These tokens are shown only now. If a card is lost, you can make a new one.
        </Notice>
      </div>
      <StudentAddress>
        {(address) => (
          <ul className="tiles cards">
            {cards.map(({ token, student }) => (
              <li key={token} className="tile">
                <div>
                  <h2>{student.name}</h2>
                  <p className="note">{listFacts(name, student.externalId)}</p>
                </div>
                <p className="tile-foot">
                  Open <strong>{address}</strong>, choose Student, and sign in with this token:
                </p>
                <code>{token}</code>
              </li>
            ))}
          </ul>
        )}
      </StudentAddress>
    </Page>
  );
}
