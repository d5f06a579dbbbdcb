// Each entry takes the database from one version to the next, and `PRAGMA user_version` counts those that have run.
// An entry that has been released never changes. `tests/server/samples` holds a database to try new ones on.

const ACCOUNTS = `
create table setting (name text primary key, value text not null) strict;

create table user (
  id text primary key,
  name text not null,
  email text not null unique,
  emailVerified integer not null,
  image text,
  username text unique,
  displayUsername text,
  isTeacher integer not null default 0,
  createdAt text not null,
  updatedAt text not null
) strict;

create table account (
  id text primary key,
  userId text not null references user on delete cascade,
  providerId text not null,
  accountId text not null,
  password text,
  accessToken text,
  refreshToken text,
  idToken text,
  accessTokenExpiresAt text,
  refreshTokenExpiresAt text,
  scope text,
  createdAt text not null,
  updatedAt text not null,
  unique (providerId, accountId)
) strict;
create index accountByUser on account (userId);

create table session (
  id text primary key,
  userId text not null references user on delete cascade,
  token text not null unique,
  expiresAt text not null,
  ipAddress text,
  userAgent text,
  createdAt text not null,
  updatedAt text not null
) strict;
create index sessionByUser on session (userId);

create table verification (
  id text primary key,
  identifier text not null,
  value text not null,
  expiresAt text not null,
  createdAt text not null,
  updatedAt text not null
) strict;
create index verificationByIdentifier on verification (identifier);
`;

const CLASSES = `
create table class (id text primary key, name text not null, createdAt text not null) strict;

create table roster (classId text primary key references class on delete cascade, bytes blob not null) strict;

create table member (
  id text primary key,
  classId text not null references class on delete cascade,
  userId text references user on delete set null,
  role text not null check (role in ('teacher', 'assistant', 'student')),
  name text not null,
  studentId text,
  email text,
  team text,
  rosterRow integer,
  isActive integer not null,
  unique (userId, classId)
) strict;
create index memberByTeam on member (classId, team);
create index memberNotJoined on member (email) where userId is null;

create table invitation (
  code text primary key,
  memberId text unique references member on delete cascade,
  userId text unique references user on delete cascade,
  expiresAt text not null
) strict;
`;

const WORK = `
create table assignment (
  id text primary key,
  classId text not null references class on delete cascade,
  revision integer not null,
  opens text,
  due text not null,
  closes text,
  timeZone text not null,
  latePenalty real,
  counts text not null check (counts in ('latest', 'best')),
  holdBackHidden integer not null,
  inTeams integer not null,
  hideNames integer not null,
  faqFreezeDays real,
  releasedAt text,
  modelAnswerAt text,
  previewRevision integer
) strict;
create index assignmentByClass on assignment (classId, due);

create table revision (
  assignmentId text not null references assignment on delete cascade,
  number integer not null,
  title text not null,
  timeout real not null,
  createdAt text not null,
  source text not null,
  primary key (assignmentId, number)
) strict;

create table extension (
  assignmentId text not null references assignment on delete cascade,
  memberId text not null references member on delete cascade,
  due text not null,
  primary key (assignmentId, memberId)
) strict, without rowid;
create index extensionByMember on extension (memberId);

create table submission (
  position integer primary key,
  id text not null unique,
  assignmentId text not null references assignment on delete cascade,
  memberId text not null references member on delete cascade,
  receivedAt text not null,
  seed text not null,
  revision integer not null,
  settings text
) strict;
create index submissionByAssignment on submission (assignmentId, revision);
create index submissionByMember on submission (memberId, assignmentId, receivedAt);

create table author (
  assignmentId text not null,
  memberId text not null references member on delete cascade,
  position integer not null references submission on delete cascade,
  primary key (memberId, assignmentId, position)
) strict, without rowid;
create index authorBySubmission on author (position);

create table file (
  submissionId text not null references submission (id) on delete cascade,
  path text not null,
  bytes blob not null,
  primary key (submissionId, path)
) strict;

create table result (
  submissionId text not null references submission (id) on delete cascade,
  revision integer not null,
  markedAt text not null,
  summary text not null,
  openSummary text,
  whole text not null,
  primary key (submissionId, revision)
) strict;
`;

const IMPORTS = `
create table assignmentRoster (
  assignmentId text primary key references assignment on delete cascade,
  members text not null,
  bytes blob not null
) strict;

create table imported (
  submissionId text primary key references submission (id) on delete cascade,
  digest text not null,
  mostDaysLate integer not null,
  doubt text,
  origin text not null
) strict;
`;

const REVIEWS = `
create table review (
  submissionId text primary key references submission (id) on delete cascade,
  fields text not null
) strict;

create table reusableComment (
  assignmentId text not null references assignment on delete cascade,
  id text not null,
  text text not null,
  marks real not null,
  towards text not null,
  isArchived integer not null,
  primary key (assignmentId, id)
) strict;

create table comment (
  submissionId text not null references submission (id) on delete cascade,
  id text not null,
  assignmentId text not null,
  file text,
  line integer,
  lastLine integer,
  reusableId text,
  text text,
  marks real,
  towards text,
  primary key (submissionId, id),
  foreign key (assignmentId, reusableId) references reusableComment,
  check (reusableId is not null or (text is not null and marks is not null and towards is not null))
) strict;
create index commentByReusable on comment (assignmentId, reusableId);

create table change (
  id integer primary key,
  assignmentId text not null references assignment on delete cascade,
  submissionId text references submission (id) on delete cascade,
  memberId text not null references member on delete cascade,
  at text not null,
  markBefore real,
  markAfter real,
  note text,
  edits text not null
) strict;
create index changeByAssignment on change (assignmentId);
create index changeBySubmission on change (submissionId, assignmentId);
create index changeByMember on change (memberId);

create table comparison (
  assignmentId text primary key references assignment on delete cascade,
  comparedAt text not null,
  attempts text not null,
  found text not null
) strict;
`;

const QUESTIONS = `
create table question (
  id text primary key,
  assignmentId text not null references assignment on delete cascade,
  memberId text not null references member on delete cascade,
  submissionId text references submission (id) on delete cascade,
  kind text not null check (kind in ('question', 'look-again')),
  askedAt text not null,
  text text not null,
  answer text,
  answeredBy text references member on delete set null,
  answeredAt text
) strict;
create index questionByAssignment on question (assignmentId, kind);
create index questionByMember on question (memberId, assignmentId);
create index questionBySubmission on question (submissionId);
create index questionByAnswerer on question (answeredBy);

create table faqEntry (
  id text primary key,
  assignmentId text not null references assignment on delete cascade,
  question text not null,
  answer text not null,
  changedAt text not null
) strict;
create index faqEntryByAssignment on faqEntry (assignmentId, changedAt);

create table faqRead (
  assignmentId text not null references assignment on delete cascade,
  memberId text not null references member on delete cascade,
  upTo text not null,
  primary key (assignmentId, memberId)
) strict, without rowid;
create index faqReadByMember on faqRead (memberId);
`;

export const MIGRATIONS: readonly string[] = [ACCOUNTS + CLASSES + WORK + IMPORTS + REVIEWS + QUESTIONS];
