import path from "node:path";
import { SHELL } from "@labsite/shell";
import type { Configuration, RuleSetRule } from "@rspack/core";
import type { Tools } from "./load-tools";

/** React listens to one refresh runtime, so every section has to register its components in the shell's. */
const REFRESH_GLOBAL = "labsiteRefreshRuntime";
const SHARE_REFRESH = `data:text/javascript,import * as runtime from "react-refresh/runtime"; globalThis.${REFRESH_GLOBAL} = runtime`;

function withRefresh(rule: RuleSetRule): RuleSetRule {
  if (rule.loader !== "builtin:swc-loader") return rule;
  const options = rule.options as { jsc: object };
  const react = { runtime: "automatic", development: true, refresh: true };
  // The loader that defines what this transform calls leaves installed packages out.
  const own = {
    loader: rule.loader,
    exclude: /node_modules/,
    options: { ...options, jsc: { ...options.jsc, transform: { react } } },
  };
  return { test: rule.test, oneOf: [own, { loader: rule.loader, options }] };
}

function withHotReload(
  { rspack, ReactRefreshRspackPlugin }: Tools,
  name: string,
  config: Configuration,
): Configuration {
  const isShell = name === SHELL;
  return {
    ...config,
    devtool: "cheap-module-source-map",
    module: { ...config.module, rules: (config.module?.rules as RuleSetRule[]).map(withRefresh) },
    externals: isShell ? undefined : { "react-refresh/runtime": `var ${REFRESH_GLOBAL}` },
    plugins: [
      ...(config.plugins ?? []),
      new ReactRefreshRspackPlugin({ injectEntry: isShell }),
      isShell && new rspack.EntryPlugin(config.context ?? "", SHARE_REFRESH, { name: undefined }),
    ],
  };
}

/** A section's production configs, turned to write a development build with hot reload into `output`. */
export function forDevelopment(
  tools: Tools,
  name: string,
  configs: Configuration[],
  output: string,
): Configuration[] {
  return configs.map((config) => {
    const inDist = path.relative(path.join(config.context ?? "", "dist"), config.output?.path ?? "");
    const development: Configuration = {
      ...config,
      name: `${name} ${config.name}`,
      dependencies: config.dependencies?.map((other) => `${name} ${other}`),
      mode: "development",
      lazyCompilation: false,
      output: { ...config.output, path: path.join(output, inDist), clean: false },
      // With no shared chunks, an edit never moves a style to a file that an open page has not linked.
      optimization: { emitOnErrors: false, splitChunks: false },
    };
    return config.name === "browser"
      ? withHotReload(tools, name, development)
      : { ...development, devServer: false };
  });
}
