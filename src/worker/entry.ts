// A static import of anything that a lazy chunk needs too would make that chunk import this entry, and WebKit
// would then run every call twice.
import { expose } from 'comlink';
import { call } from './modules.ts';

expose(call);
