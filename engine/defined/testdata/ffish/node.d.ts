// What referee.js takes from Node.js and ffish, for tsc.
declare module 'ffish';
declare module 'node:readline';
declare const process: { stdin: unknown };
