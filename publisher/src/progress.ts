/** How far a long job is, such as `{ task: "Rendering pages", done: 40, total: 900 }`. */
export interface Step {
  task: string;
  done?: number;
  total?: number;
}

/** Cheap enough to call for every file. */
export type Progress = (step: Step) => void;
