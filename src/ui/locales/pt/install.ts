import type { install as english } from '../en/install.ts';

export const install: typeof english = {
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
};
