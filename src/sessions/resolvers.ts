import { HistoryResolver } from "./history.resolver.ts";
import { PlayResolver } from "./play.resolver.ts";
import { SessionResolver } from "./session.resolver.ts";
import { SessionUpdatesResolver } from "./updates.resolver.ts";

export const sessionResolvers = [
  SessionResolver,
  PlayResolver,
  HistoryResolver,
  SessionUpdatesResolver,
] as const;
