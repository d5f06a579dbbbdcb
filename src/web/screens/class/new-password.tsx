import { useState } from "preact/hooks";
import { LIMITS } from "../../../classroom/api/common.ts";
import { Input } from "../../classes/form.tsx";
import { type Action, refuse } from "../../classes/requests.ts";

export const NEW_PASSWORD_FIELDS = ["password", "again"];

/** It is typed twice, since only a teacher can undo a slip. */
export function useNewPassword(action: Action, label: string) {
  const [password, setPassword] = useState("");
  const [again, setAgain] = useState("");
  const hint = `At least ${LIMITS.shortestPassword} characters.`;
  const field = { type: "password", autocomplete: "new-password" } as const;
  return {
    fields: (
      <>
        <Input
          {...field}
          {...{ label, hint }}
          value={password}
          onInput={setPassword}
          error={action.errorOf("password")}
        />
        <Input
          {...field}
          label={`${label} again`}
          value={again}
          onInput={setAgain}
          error={action.errorOf("again")}
        />
      </>
    ),
    /** Stops the action unless the two fields hold one good password. */
    checked(): string {
      if (password.length < LIMITS.shortestPassword) refuse("This password is too short.", "password");
      if (password !== again) refuse("The two passwords are not the same.", "again");
      return password;
    },
    clear() {
      setPassword("");
      setAgain("");
    },
  };
}
