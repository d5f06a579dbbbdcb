// Hooks that fetch what a screen shows, and send what the user does.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ParamsOf, QueryOf, ReplyOf, RouteName } from "../../classroom/api/routes.ts";
import { useListener } from "../platform/hooks.ts";
import { ApiFailure, call, isSignedOut, urlOf } from "./api.ts";
import { rememberedReplies } from "./session.ts";

const RETRY_MILLISECONDS = 5000;
/** A reload waits this many times as long as the last one took, so a slow reply cannot keep the server busy. */
const REST = 3;

export interface Fetched<Value> {
  /** It stays while a reload is under way, and if the server cannot be reached. */
  readonly value?: Value;
  readonly failure?: ApiFailure;
  /** Any number of calls during a fetch lead to one more. */
  readonly reload: () => void;
}

function failureOf(error: unknown): ApiFailure {
  if (error instanceof ApiFailure) return error;
  throw error;
}

const isPassing = ({ code }: ApiFailure) => code !== "forbidden" && code !== "not-found";

interface ReplyOptions<Name extends RouteName> {
  readonly query?: QueryOf<Name>;
  /** It is fetched again whenever this changes. */
  readonly refreshOn?: unknown;
  /** Starts with the reply from the last visit. */
  readonly remember?: boolean;
}

/** The reply of a GET route. It tries again by itself after a lost connection or a new sign-in. */
export function useReply<Name extends RouteName>(
  name: Name,
  params: ParamsOf<Name>,
  { query, refreshOn, remember }: ReplyOptions<Name> = {},
): Fetched<ReplyOf<Name>> {
  const url = urlOf(name, params, query);
  const known = remember ? (rememberedReplies.get(url) as ReplyOf<Name> | undefined) : undefined;
  async function fetchReply() {
    const reply = await call(name, params, { query });
    if (remember) rememberedReplies.set(url, reply);
    return reply;
  }
  return useFetched(url, fetchReply, refreshOn, known);
}

/** `key` names what `fetchValue` fetches. */
export function useFetched<Value>(
  key: string,
  fetchValue: () => Promise<Value>,
  refreshOn?: unknown,
  known?: Value,
): Fetched<Value> {
  const [, redraw] = useState({});
  const state = useMemo(() => {
    const own = { value: known, failure: undefined as ApiFailure | undefined, isWanted: true, reload };
    let [isFetching, isStale] = [false, false];
    async function reload() {
      isStale = true;
      if (isFetching) return;
      isFetching = true;
      while (isStale && own.isWanted) {
        isStale = false;
        const start = performance.now();
        try {
          own.value = await fetchValue();
          own.failure = undefined;
        } catch (error) {
          own.failure = failureOf(error);
          if (!isPassing(own.failure)) own.value = undefined;
        }
        redraw({});
        const rest = Math.min(RETRY_MILLISECONDS, REST * (performance.now() - start));
        await new Promise((resume) => setTimeout(resume, rest));
      }
      isFetching = false;
    }
    return own;
  }, [key]);
  const { value, failure, reload } = state;
  const isOut = isSignedOut.value;

  useEffect(() => () => void Object.assign(state, { isWanted: false }), [state]);
  useEffect(() => void reload(), [state, refreshOn]);
  useEffect(() => {
    if (failure?.code === "signed-out" && !isOut) void reload();
  }, [isOut]);
  useEffect(() => {
    if (!failure || !isPassing(failure) || failure.code === "signed-out") return;
    const timer = setTimeout(reload, RETRY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [failure]);
  useListener("online", reload);
  return { value, failure, reload };
}

export interface Action {
  /** Does nothing while an earlier run is under way. An `ApiFailure` that the work throws becomes `failure`. */
  run(work: () => Promise<unknown>): void;
  /** The props of a button that runs the work, and is disabled while any run is under way. */
  button(work: () => Promise<unknown>): { disabled: boolean; onClick(): void };
  readonly isBusy: boolean;
  readonly failure?: ApiFailure;
  /** The failure's message, if it is about this field. */
  errorOf(field: string): string | undefined;
}

/** Something that the user sends, such as a form. */
export function useAction(): Action {
  const [{ isBusy, failure }, setState] = useState<{ isBusy: boolean; failure?: ApiFailure }>({
    isBusy: false,
  });
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, failure: error instanceof ApiFailure ? error : undefined });
      failureOf(error);
    } finally {
      isRunning.current = false;
    }
  }
  return {
    run,
    button: (work) => ({ disabled: isBusy, onClick: () => run(work) }),
    isBusy,
    failure,
    errorOf: (field) => (failure?.field === field ? failure.message : undefined),
  };
}

/** Stops an action with a message beside one of its fields. */
export function refuse(message: string, field?: string): never {
  throw new ApiFailure("bad-request", message, field);
}
