// Accepting the marker's mark covers the flags that the teacher saw, and no others.
import type { Review } from "../../classroom/api/reviews.ts";

/** A roster is read before its work is marked, so there it covers whatever the marking against `revision` finds. */
export type Acceptance = { readonly flags: readonly string[] } | { readonly revision: number };

/** As it is stored. The API has `true` in place of an acceptance that holds, and nothing for one that does not. */
export type StoredReview = Omit<Review, "settled"> & { readonly settled?: Review["settled"] | Acceptance };

export const covers = (acceptance: Acceptance, revision: number, flags: readonly string[]) =>
  "flags" in acceptance
    ? flags.every((flag) => acceptance.flags.includes(flag))
    : acceptance.revision === revision;
