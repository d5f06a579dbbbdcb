import "./button.css";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Look {
  readonly kind?: "primary" | "plain" | "quiet";
  readonly icon?: IconName;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

interface ButtonProps extends Look {
  readonly onClick?: () => void;
  readonly type?: "button" | "submit";
  /** It keeps the focus when disabled, so that a keyboard user does not lose their place. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly autofocus?: boolean;
  /** The key to show on the button. `useKeys` makes it work. */
  readonly shortcut?: string;
  /** The name, where the content does not give it. */
  readonly label?: string;
}

const classOf = ({ kind = "plain", class: extra = "" }: Look) => `button button-${kind} ${extra}`;

export function Button(props: ButtonProps) {
  const { icon, children, onClick, type = "button", disabled, pressed, autofocus, shortcut, label } = props;
  return (
    <button
      type={type}
      class={classOf(props)}
      title={label && shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      data-autofocus={autofocus || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
      <Key name={shortcut} />
    </button>
  );
}

/** A shortcut beside what it does, where there is a keyboard. */
export function Key({ name }: { name?: string }) {
  return name ? (
    <span class="shortcut" aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  ) : null;
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="quiet" {...props} class={`button-icon ${props.class ?? ""}`} />;
}

/** A link to one of the app's paths that looks like a button. */
export function LinkButton(props: Look & { to: string; label?: string }) {
  return (
    <a class={classOf(props)} href={`#${props.to}`} aria-label={props.label} title={props.label}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </a>
  );
}
