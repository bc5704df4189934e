/** A course's id is the name of its file. It is safe in a URL as it is. */
export const COURSE_ID = /^[A-Za-z\d]([\w.-]{0,38}[A-Za-z\d])?$/;

/** Such as `ABCDEF01`, or its twin `ABCDEF01-EN`. */
const EIGHT_CHARACTER_CODE = /^[A-Za-z\d]{8}(-[A-Za-z\d]{2})?$/;

/** At a lab whose courses all have eight-character codes, an id of another shape is not worth asking for. */
export function courseIdShape(knownIds: string[]): RegExp {
  const keepsToCodes = knownIds.length > 0 && knownIds.every((id) => EIGHT_CHARACTER_CODE.test(id));
  return keepsToCodes ? EIGHT_CHARACTER_CODE : COURSE_ID;
}
