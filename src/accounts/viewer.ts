import type { Context } from "../graphql/context.ts";
import { ApiError } from "../graphql/errors.ts";
import { onePer } from "../graphql/one-per.ts";
import { createAccount, findViewer } from "./account.store.ts";
import { newAccounts } from "./rate-limit.ts";
import { presentedTokenHash } from "./token.ts";
import type { Viewer } from "./viewer.type.ts";

/** Null without a token. A wrong token is an error: it never falls back to a guest. */
export const viewerOf = onePer(async (context: Context): Promise<Viewer | null> => {
  const tokenHash = presentedTokenHash(context.authorization);
  if (!tokenHash) return null;
  const viewer = await findViewer(context.database.prisma, tokenHash);
  if (viewer) return viewer;
  throw new ApiError("UNAUTHENTICATED", "This token is unknown: mistyped, replaced or erased.");
});

export async function requireViewer(context: Context): Promise<Viewer> {
  const viewer = await viewerOf(context);
  if (viewer) return viewer;
  throw new ApiError("UNAUTHENTICATED", 'This needs a token: "Authorization: Bearer <token>".');
}

/** `token` is set if the account is new. Check the request's input first. */
export async function viewerOrNewAccount(
  context: Context,
): Promise<{ viewer: Viewer; token: string | null }> {
  const viewer = await viewerOf(context);
  if (viewer) return { viewer, token: null };
  newAccounts.spend(context);
  return createAccount(context.database.prisma);
}
