/* eslint-disable @typescript-eslint/no-require-imports -- Mocha loads a reporter with require. */
const { reporters } = require('mocha');

/** Mocha's usual report, with the totals as its last line. */
module.exports = class extends reporters.Spec {
  epilogue() {
    super.epilogue();
    const { passes, failures, pending } = this.stats;
    console.log(`${passes} passed, ${failures} failed, ${pending} skipped`);
  }
};
