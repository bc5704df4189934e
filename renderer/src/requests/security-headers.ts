export const SECURITY_HEADERS = {
  // A page brings its own. Anything else, such as an SVG opened by itself, can run no script.
  "content-security-policy":
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'; script-src 'none'; form-action 'none'",
  "x-content-type-options": "nosniff",
  "x-frame-options": "SAMEORIGIN",
  "referrer-policy": "strict-origin-when-cross-origin",
  "permissions-policy": "camera=(), geolocation=(), microphone=()",
};
