/** The JSON that ui/phones/scenes.py sends, as far as the page reads it. */

interface Scene {
  revision: number;
  viewer: number | null;
  view: { turn: number; winners: number[] };
  game: {
    id: string;
    rules: string;
    title: string;
    roles: string[];
    look: { emblem: string; colour: string };
  };
  people: Person[];
  situation: Situation;
  tracks: Track[];
  adjustable: string[];
  computed: string[];
  awaited: number[];
  timer: { left: number; seconds: number; running: boolean } | null;
  remarks: string[];
  log: string[];
  secret: unknown;
  prompt: Prompt | null;
  picture: Wheel | ScoreSheet | Searches | null;
  offers: Choice[];
  result: { verdict: string; scores: number[]; bg_stats: string } | null;
  spinning: boolean;
}

interface NoGame {
  revision: null;
  view: null;
}
interface Person {
  name: string;
  colour: string;
  shape: string;
}
interface Prompt {
  title: string;
  detail: string;
  note: string;
  secret: string;
  is_awaited: boolean;
  says_it_all: boolean;
}

interface Situation {
  phase: string;
  headline: string;
  instructions: string[];
  reminders: string[];
  is_brief: boolean;
  is_urgent: boolean;
}

interface Track {
  name: string;
  label: string;
  value: number;
  least: number;
  most: number | null;
  seat: number | null;
  minor: boolean;
  unit: number;
  scale: number;
  is_switch: boolean;
  is_prompted: boolean;
}

// Offers

type Action = Record<string, any>;
type Choice = Offer | Menu;

interface Offer {
  kind: "offer";
  label: string;
  note: string;
  action: Action;
  blanks: Blank[];
  target: number | null;
  is_primary: boolean;
  is_open: boolean;
  confirm: string;
}

interface Menu {
  kind: "menu";
  label: string;
  note: string;
  question: string;
  target?: number | null;
  choices: Choice[];
  is_open: boolean;
}

interface Field<Kind> {
  kind: Kind;
  field: string;
  label: string;
}
interface Bounds {
  least: number;
  most: number;
}
interface NumberBlank extends Field<"number">, Bounds {
  step: number;
  scale: number;
  is_typed: boolean;
}
interface Several extends Field<"several">, Bounds {
  values: Record<string, string>;
  are_seats: boolean;
}
interface OneOf extends Field<"one-of"> {
  answers: { value: unknown; label: string }[];
}
interface SeatBlank extends Field<"seat"> {
  seats: number[];
}
interface Held extends Field<"held"> {
  faces: number[];
}
interface Aim extends Field<"aim"> {
  seats: number[];
}
type Blank =
  Held | Aim | NumberBlank | Several | OneOf | SeatBlank | Field<"yes-no"> | Field<"maze">;

// Pictures

interface Wheel {
  kind: "wheel";
  wedges: { label: string; weight: number; note: string; is_dire: boolean }[];
  angle: number | null;
  result: number | null;
}

interface ScoreSheet {
  kind: "sheet";
  columns: number[][];
  lines: { label: string; cells: { text: string; note: string }[]; is_total: boolean }[];
}

interface Maze {
  fugitive: string;
  barriers: string[];
}
interface Search {
  at: string;
  visited: string[];
  open: string[];
  barriers: string[];
  stopped_by: string;
}
interface Searches {
  kind: "searches";
  searches: Search[];
  mazes: Maze[];
  most_barriers: number;
}

// The page's own

type Child = import("./dom.js").Child;
interface Panel {
  title: Child | Child[];
  body: Child | Child[];
  /** The identity of the form in it, whose draft goes if the panel is dismissed. */
  draft?: string;
}

interface Seat extends Person {
  number: number;
  person: string;
  held: boolean;
  is_opponent: boolean;
}
type Door = { step: "code" } | { step: "seats"; seats: Seat[] } | { step: "asking"; seat: Seat };
