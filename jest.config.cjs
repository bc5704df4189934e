module.exports = {
  projects: ["<rootDir>/{shared,shell,api,cli,mfe-*}/jest.config.cjs"],
  testTimeout: 30_000,
};
