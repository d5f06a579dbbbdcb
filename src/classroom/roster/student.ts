/** As the class's download tells of them. */
export interface Student {
  readonly name: string;
  /** Canvas's user, Moodle's participant or group, or a login in Blackboard or GitHub. */
  readonly id?: string;
  /** Whose download the work is named like. */
  readonly platform?: "canvas" | "moodle" | "blackboard" | "github";
  /** Canvas hides who it is. */
  readonly isAnonymous?: boolean;
  /** The whole name of a repository of GitHub Classroom. */
  readonly repository?: string;
  /** Canvas's number for each upload, by its file's name. A later upload has a higher one. */
  readonly uploads?: ReadonlyMap<string, number>;
  /** The platform's own verdict. */
  readonly late?: boolean;
}
