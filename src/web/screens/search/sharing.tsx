import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { decodeText, parseJson } from "../../../core/decode.ts";
import { fail, ok, type Result } from "../../../core/problem.ts";
import { bringScene } from "../../drafts/kept-scenes.ts";
import { type Scene, sceneSchema } from "../../drafts/scenes.ts";
import { Redirect } from "../../platform/router.ts";
import { packFile, unpackFile } from "../../play/share/link.ts";
import { ShareLink } from "../../play/share/share-dialog.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ErrorMessage } from "../../ui/field.tsx";
import { DeadEnd } from "../../ui/page.tsx";

export function ShareScene({ scene, onClose }: { scene: Scene; onClose: () => void }) {
  const packed = useMemo(() => packFile(JSON.stringify(scene)), [scene]);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        Whoever opens this link sees this map and these searches. It is all in the link: nothing is uploaded.
      </p>
      {packed.ok ? (
        <ShareLink path={`/search/s/${packed.value}`} />
      ) : (
        <ErrorMessage>{packed.problem.message}</ErrorMessage>
      )}
    </Dialog>
  );
}

/** Keeps the scene of a link, and goes on to it. */
export function SharedScene({ packed }: { packed: string }) {
  const id = useMemo(() => {
    const scene = unpackScene(packed);
    return scene.ok ? ok(bringScene(scene.value)) : scene;
  }, [packed]);
  if (id.ok) return <Redirect to={`/search/${id.value}`} />;
  return (
    <DeadEnd title="That link could not be opened">
      <p>{id.problem.message}</p>
    </DeadEnd>
  );
}

function unpackScene(packed: string): Result<Scene> {
  const bytes = unpackFile(packed);
  const text = bytes.ok ? decodeText(bytes.value) : bytes;
  const data = text.ok ? parseJson(text.value) : text;
  if (!data.ok) return data;
  const scene = v.safeParse(sceneSchema, data.value);
  return scene.success
    ? ok(scene.output)
    : fail("damaged-link", "This link holds no scene that can be searched.");
}
