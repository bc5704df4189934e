/** The three kinds of bundle that a section, and the shell, are made of. */
import path from "node:path";
import { rspack, type Configuration, type RuleSetRule } from "@rspack/core";
import { CONTENT_FILE, SERVER_FILE } from "../build/build-format";

export interface Project {
  name: string;
  folder: string;
}

/**
 * Nested rules and range queries are rewritten for these browsers. Write a range with `<=` or `>=`:
 * `<` and `>` become a `not (…)` that Safari reads only from 16.4. `light-dark()` is left alone: its
 * rewrite needs variables that an earlier shell does not set.
 */
const CSS_OPTIONS = {
  targets: ["chrome >= 123", "firefox >= 128", "safari >= 16", "ios_saf >= 16"],
  exclude: { lightDark: true },
};

export const BROWSER_FOLDER = "browser";

export function typeScriptConfig(folder: string): Configuration {
  return {
    context: folder,
    mode: "production",
    devtool: false,
    resolve: { extensions: [".ts", ".tsx", "..."] },
    performance: false,
    stats: { all: false, errors: true, warnings: true, moduleTrace: true },
    module: {
      rules: [
        {
          test: /\.tsx?$/,
          loader: "builtin:swc-loader",
          options: {
            detectSyntax: "auto",
            jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } },
          },
        },
      ],
    },
  };
}

/** The server needs only the class names, and the same ones as the browser. */
function cssRule({ name }: Project, forServer: boolean): RuleSetRule {
  const modules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: "as-is",
    exportOnlyLocals: forServer,
    localIdentName: "[local]-[hash:base64:5]",
    localIdentHashSalt: name,
  };
  const css = { loader: "css-loader", options: { modules } };
  return {
    test: /\.css$/,
    type: "javascript/auto",
    use: forServer ? [css] : [rspack.CssExtractRspackPlugin.loader, css],
  };
}

export function browserTarget(project: Project): Configuration {
  const base = typeScriptConfig(project.folder);
  return {
    ...base,
    name: "browser",
    target: ["web", "es2022"],
    // The build's record lists the server's bundle too.
    dependencies: ["server"],
    module: { rules: [...(base.module?.rules ?? []), cssRule(project, false)] },
    // The build's folder is named by its hash, so its files need none.
    output: {
      path: path.join(project.folder, "dist", BROWSER_FOLDER),
      uniqueName: `labsite-${project.name}`,
      publicPath: "auto",
      assetModuleFilename: "[name][ext]",
      clean: true,
    },
    optimization: {
      // No stylesheet may be in two chunks: the order of a visit would then decide the cascade.
      splitChunks: { chunks: "async", minSize: 0, maxAsyncRequests: Infinity },
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({ minimizerOptions: { compress: { passes: 2 } } }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: CSS_OPTIONS }),
      ],
    },
    // The shell inlines or links each module's stylesheets itself. Hot reload would take one that is
    // named like a script for that script's, and reload it alone.
    plugins: [
      new rspack.CssExtractRspackPlugin({ filename: "[name].style.css", runtime: false, ignoreOrder: true }),
    ],
  };
}

function nodeTarget(project: Project, name: string, filename: string): Configuration {
  const base = typeScriptConfig(project.folder);
  return {
    ...base,
    name,
    target: "node20",
    module: { rules: [...(base.module?.rules ?? []), cssRule(project, true)] },
    output: {
      path: path.join(project.folder, "dist"),
      filename,
      uniqueName: `labsite-${project.name}`,
      library: { type: "commonjs2" },
      asyncChunks: false,
    },
    // Stack traces in the server's log stay readable.
    optimization: { minimize: false, splitChunks: false },
  };
}

export function serverTarget(project: Project): Configuration {
  return nodeTarget(project, "server", SERVER_FILE);
}

/** From contract 2 on, the publisher supplies `labsite/content`, so a new kind of field needs no new build. */
export function contentTarget(project: Project, contract: number): Configuration {
  return {
    ...nodeTarget(project, "content", CONTENT_FILE),
    entry: "./src/content",
    externals: contract > 1 ? { "labsite/content": "commonjs labsite/content" } : undefined,
  };
}
