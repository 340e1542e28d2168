// A static import of anything that a lazy chunk needs too would make that chunk import this entry, and WebKit
// would then run every call twice.
import { serve } from './messages.ts';
import { call } from './modules.ts';

serve(self, call);
