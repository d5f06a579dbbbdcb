import { LinkButton } from "./button.tsx";
import { Page } from "./page.tsx";

export function NotFound() {
  return (
    <Page title="Off the map">
      <div class="dead-end card stack">
        <p>There is nothing at this address.</p>
        <LinkButton kind="primary" to="/">
          Back to the games
        </LinkButton>
      </div>
    </Page>
  );
}
