import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  why: 'Una vez instalado, ShiftRummy se abre desde tu pantalla de inicio y funciona sin conexión.',
  installed: 'ShiftRummy está instalado.',
  useMenu: 'Busca Instalar o Añadir a pantalla de inicio en el menú del navegador.',
  steps: {
    share: 'Toca Compartir.',
    add: 'Elige Añadir a pantalla de inicio.',
    open: 'Ábrelo desde su icono.',
  },
  safariWarning:
    'En iPhone y iPad, Safari puede borrar tus partidas tras una semana sin jugar, y la app instalada empieza vacía. Exporta antes una copia e impórtala en la app.',
  inAppWarning:
    'Lo que juegues aquí se queda dentro de esta app. Usa su menú para abrir ShiftRummy en tu navegador.',
  needsHttps:
    'En esta dirección ShiftRummy necesita conexión. Para instalarlo y jugar sin conexión, ábrelo desde una dirección que empiece por https://.',
  needsBrowser:
    'Aquí ShiftRummy no se puede instalar ni jugar sin conexión. Ábrelo en una ventana normal de tu navegador.',
  kept: 'Este navegador se ha comprometido a conservar tus partidas.',
  notKept: 'Este navegador puede borrar tus partidas si falta espacio. Guarda una copia.',
  remindAt: 'Avisarme cada día a las',
  addToCalendar: 'Añadir al calendario',
  openTheFile:
    'Se guardará un pequeño archivo. Ábrelo con tu app de calendario, o impórtalo en ella, para añadir el recordatorio.',
  event: 'Juega el ShiftRummy de hoy',
};
