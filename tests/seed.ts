import fc from 'fast-check';

// Every property test is seeded, so that a failure can be repeated.
fc.configureGlobal({ seed: 20260101 });
