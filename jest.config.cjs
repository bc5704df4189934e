module.exports = {
  projects: ["<rootDir>/{shared,shell,renderer,api,publisher,server,cli,mfe-*}/jest.config.cjs"],
  testTimeout: 30_000,
};
