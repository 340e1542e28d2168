import type { notices as english } from '../en/notices.ts';

export const notices: typeof english = {
  unsaved: 'चालें सेव नहीं हो रही हैं।',
  setAside: 'एक ख़राब रिकॉर्ड अलग रखा गया।',
  newDay: 'नए दिन के खेल आ गए हैं।',
  update: 'अपडेट तैयार है।',
  applyUpdate: 'अपडेट',
  stalled: 'स्टोरेज जवाब नहीं दे रहा। चालें सेव नहीं हो रही हैं।',
  gaveWay: 'इस डील का दूसरा खेल सेव था। आपकी बिना सेव हुई चालें अलग रखी हैं।',
};
