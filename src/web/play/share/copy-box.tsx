import "./share.css";
import { useRef, useState } from "preact/hooks";
import { announce } from "../../ui/announcer.tsx";
import { Button } from "../../ui/button.tsx";
import { copyText } from "../../ui/notices.tsx";

interface CopyBoxProps {
  readonly label: string;
  readonly text: string;
  readonly autofocus?: boolean;
}

/** A line of text and a button that copies it. Where the browser forbids that, the text is left selected. */
export function CopyBox({ label, text, autofocus }: CopyBoxProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    const wasAllowed = await copyText(text);
    announce(wasAllowed ? "Copied." : "The text is selected. Copy it yourself.");
    if (wasAllowed) setCopied(text);
    else field.current?.focus();
  }

  return (
    <div class="field copy-box">
      <textarea
        ref={field}
        aria-label={label}
        rows={2}
        readOnly
        value={text}
        onFocus={() => field.current?.select()}
      />
      <Button kind="primary" icon={copied === text ? "check" : "copy"} autofocus={autofocus} onClick={copy}>
        {copied === text ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
