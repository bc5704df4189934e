const preset = require("labsite/jest");

// "culori/fn" keeps the render worker small, but only the whole library comes as CommonJS.
module.exports = { ...preset, moduleNameMapper: { ...preset.moduleNameMapper, "^culori/fn$": "culori" } };
