// Who is signed in, and what this tab holds for them.
import { batch, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Me } from "../../classroom/api/people.ts";
import { formatOf } from "../platform/schema-format.ts";
import { openTabStore } from "../platform/tab-storage.ts";
import { announce } from "../ui/announcer.tsx";
import { call, isSignedOut } from "./api.ts";

/** It keeps its user when their session runs out, so that their screen stays while they sign in again. */
export const session = signal<Me>();

/** The last reply from some addresses, to show while they are fetched again. */
export const rememberedReplies = new Map<string, unknown>();

export const userKey = (me = session.peek()) => (me?.user ? `${me.user.login} ${me.user.name}` : "");

/** Asks the server who is signed in. Throws an `ApiFailure`. */
export async function refreshSession(): Promise<Me> {
  const me = await call("me", {});
  batch(() => {
    isSignedOut.value = !me.user;
    if (!me.user && session.peek()?.user) return;
    if (userKey(me) !== userKey()) rememberedReplies.clear();
    session.value = me;
  });
  return me;
}

const drafts = openTabStore(formatOf("class-drafts", v.record(v.string(), v.unknown())));

const held = signal<Readonly<Record<string, unknown>>>({});

/** Leaves nothing of the user's for the next person at this computer. */
export async function signOut(): Promise<void> {
  if (!isSignedOut.peek()) await call("signOut", {});
  drafts.save(undefined);
  held.value = {};
  rememberedReplies.clear();
  const hasSchoolSignIn = session.peek()?.hasSchoolSignIn ?? false;
  session.value = { user: null, classes: [], hasSchoolSignIn };
  // This replaces the last announcement, which stays in the page and may be a mark.
  announce("You are signed out.");
}

/**
 * Like `useState`, for what is typed and not yet sent. It lasts over a reload or a visit to another screen, until it
 * is set to `undefined`. `name` must not change while the component is mounted.
 */
export function useDraft<Value>(name: string, empty: Value): [Value, (value: Value | undefined) => void] {
  const key = `${userKey()} ${name}`;
  const [draft, setDraft] = useState(() => drafts.load()?.[key] as Value | undefined);
  function keep(value: Value | undefined) {
    drafts.save({ ...drafts.load(), [key]: value });
    setDraft(value);
  }
  return [draft ?? empty, keep];
}

/** Like `useDraft`, for what cannot be stored, such as chosen files. It does not last over a reload. */
export function useHeld<Value>(name: string, empty: Value): [Value, (value: Value) => void] {
  const key = `${userKey()} ${name}`;
  function hold(value: Value) {
    held.value = { ...held.peek(), [key]: value };
  }
  return [(held.value[key] as Value | undefined) ?? empty, hold];
}
