/** What a call needs of `Steps`. */
interface Follower {
  current: Call;
  /** Where the latest error was first seen. */
  thrown?: { error: unknown; call: Call; place: number };
  take(call: Call): void;
}

type Scope = () => Record<string, () => unknown>;

/** One call of one of the learner's functions, or one of their files as it starts. Instrumented code calls its methods. */
export class Call {
  scope: Scope = () => ({});
  /** In the table of calls, once it has taken a step. */
  index = -1;
  /** The lines that it ran in the last of the program's time. */
  turns?: Set<number>;
  readonly callerPlace: number;

  constructor(
    private readonly steps: Follower,
    readonly name: string,
    public place: number,
    readonly caller?: Call,
  ) {
    this.callerPlace = caller?.place ?? 0;
  }

  at(place: number, scope: Scope): void {
    this.place = place;
    this.scope = scope;
    this.steps.take(this);
  }

  leave<Value>(value?: Value): Value | undefined {
    this.steps.current = this.caller ?? this;
    return value;
  }

  resume<Value>(value: Value): Value {
    this.steps.current = this;
    return value;
  }

  threw(error: unknown): unknown {
    const { steps } = this;
    if (!steps.thrown || steps.thrown.error !== error)
      steps.thrown = { error, call: this, place: this.place };
    return error;
  }

  /** From the main program to this call. */
  stack(): Call[] {
    const calls: Call[] = [];
    for (let call: Call | undefined = this; call; call = call.caller) calls.push(call);
    return calls.reverse();
  }

  variables(): [string, unknown][] {
    return Object.entries(this.scope()).flatMap(([name, read]): [string, unknown][] => {
      try {
        return [[name, read()]];
      } catch {
        // Its declaration has not run yet.
        return [];
      }
    });
  }
}
