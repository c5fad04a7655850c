import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { PAGE_URL } from "../../api/endpoint.ts";
import { download } from "../../ui/download.ts";

export function TokenDisplay({ token }: { token: string }): ReactNode {
  const note = `Teacher token: ${token}\nSign in at ${PAGE_URL}#/teacher\n`;
  return (
    <>
      <code className="secret">{token}</code>
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => download("hanoi-teacher-token.txt", note, "text/plain")}
        >
          <Download /> Download the token
        </button>
      </div>
    </>
  );
}
