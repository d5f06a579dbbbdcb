/** As the class's download tells of them. */
export interface Student {
  readonly name: string;
  /** Canvas's user, Moodle's participant or GitHub's login. */
  readonly id?: string;
  /** The platform's own verdict. */
  readonly late?: boolean;
  /** The time on the newest upload, in milliseconds since 1970. It may be only that of the download. */
  readonly modified?: number;
}
