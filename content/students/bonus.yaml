# Only these courses have a bonus form. Closing a course's form also closes its -EN twin's.
forms:
  - course: VIHIAC07
    closed: no
  - course: VIHIAC07-EN
