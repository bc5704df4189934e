const { TestEnvironment: DomEnvironment } = require("jest-environment-jsdom");
const { TestEnvironment: NodeEnvironment } = require("jest-environment-node");

const MISSING_IN_JSDOM = ["TextEncoder", "TextDecoder", "Request", "Response", "Headers", "structuredClone"];

class BrowserEnvironment extends DomEnvironment {
  constructor(config, context) {
    super(config, context);
    for (const name of MISSING_IN_JSDOM) this.global[name] = globalThis[name];
    // Node's Request takes only Node's own signal and query types, and the router builds one.
    for (const name of ["AbortController", "AbortSignal", "URLSearchParams"])
      this.global[name] = globalThis[name];
    this.global.scrollTo = () => undefined;
  }
}

/** Component tests (`.tsx`) get a DOM; all others run in plain Node. */
module.exports = function Environment(config, context) {
  const Chosen = context.testPath.endsWith(".tsx") ? BrowserEnvironment : NodeEnvironment;
  return new Chosen(config, context);
};
