import { BUILD_PACMAN } from "./build-pacman.ts";
import { BUILD_STONES } from "./build-stones.ts";
import { CRACK_THE_LOCK } from "./crack-the-lock.ts";
import { DRIVE_THE_ROBOT } from "./drive-the-robot.ts";
import type { Course, Lesson } from "./lesson.ts";
import { REACH_PAR } from "./reach-par.ts";

export const COURSES: readonly Course[] = [
  DRIVE_THE_ROBOT,
  BUILD_STONES,
  BUILD_PACMAN,
  REACH_PAR,
  CRACK_THE_LOCK,
];

export const LESSONS: readonly Lesson[] = COURSES.flatMap(({ lessons }) => lessons);
