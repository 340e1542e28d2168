import type { Messages } from '../language.ts';

export const app: Pick<Messages, 'settings' | 'notices' | 'install'> = {
  settings: {
    look: 'Aparência',
    feel: 'Efeitos',
    play: 'Jogo',
    language: 'Idioma',
    automatic: 'Automático',
    theme: 'Tema',
    themes: { light: 'Claro', dark: 'Escuro' },
    switches: {
      fourColour: 'Baralho de quatro cores',
      highContrast: 'Alto contraste',
      reduceMotion: 'Menos animações',
      sound: 'Som',
      haptics: 'Vibração',
      confirmDrags: 'Confirmar cada traço com Marcar',
      assistance: 'Ajuda na mesa',
    },
    tableSpeed: 'Ritmo dos adversários',
    speeds: { slow: 'Lento', normal: 'Normal', fast: 'Rápido', instant: 'Imediato' },
    privacy: 'Tudo fica neste aparelho. Sem conta e sem rastreamento.',
  },

  notices: {
    unsaved: 'As jogadas não ficam guardadas.',
    setAside: 'Um item ilegível foi posto de lado.',
    newDay: 'Chegaram os jogos do novo dia.',
    update: 'Há uma nova versão.',
    applyUpdate: 'Atualizar',
  },

  install: {
    why: 'Instalado, o ShiftRummy abre pela tela de início e funciona sem internet.',
    installed: 'O ShiftRummy está instalado.',
    useMenu: 'Procure Instalar ou Adicionar à Tela de Início no menu do navegador.',
    steps: {
      share: 'Toque em Compartilhar.',
      add: 'Escolha Adicionar à Tela de Início.',
      open: 'Abra pelo ícone.',
    },
    safariWarning:
      'No iPhone e no iPad, o Safari pode apagar os seus jogos após uma semana sem uso, e o app instalado começa vazio. Exporte antes um backup e importe-o no app.',
    kept: 'Este navegador prometeu manter os seus jogos.',
    notKept: 'Este navegador pode apagar os seus jogos se faltar espaço. Guarde um backup.',
    remindAt: 'Lembrar todos os dias às',
    addToCalendar: 'Adicionar ao calendário',
    event: 'Jogar o ShiftRummy de hoje',
  },
};
