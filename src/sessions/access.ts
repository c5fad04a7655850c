import { requireViewer } from "../accounts/viewer.ts";
import type { Viewer } from "../accounts/viewer.type.ts";
import type { Context } from "../graphql/context.ts";
import { notFound } from "../graphql/errors.ts";
import { findReadableSession } from "./session.store.ts";
import { GameSession } from "./session.type.ts";

/** Null unless the viewer is the session's player or that player's teacher. */
export async function readSession(
  context: Context,
  viewer: Viewer,
  id: string,
): Promise<GameSession | null> {
  const session = await findReadableSession(context.database.prisma, id, viewer.id);
  return session ? new GameSession(session, viewer.id) : null;
}

export async function requireSession(context: Context, id: string): Promise<GameSession> {
  const session = await readSession(context, await requireViewer(context), id);
  if (session) return session;
  throw notFound("session");
}
