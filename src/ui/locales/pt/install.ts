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
  inAppWarning:
    'O que você jogar aqui fica dentro deste app. Use o menu dele para abrir o ShiftRummy no seu navegador.',
  needsHttps:
    'Neste endereço o ShiftRummy precisa de conexão. Para instalar e jogar sem internet, abra-o por um endereço que comece com https://.',
  needsBrowser:
    'Aqui o ShiftRummy não pode ser instalado nem jogado sem internet. Abra-o em uma janela normal do seu navegador.',
  kept: 'Este navegador prometeu manter os seus jogos.',
  notKept: 'Este navegador pode apagar os seus jogos se faltar espaço. Guarde um backup.',
  remindAt: 'Lembrar todos os dias às',
  addToCalendar: 'Adicionar ao calendário',
  openTheFile:
    'Isto salva um pequeno arquivo. Abra-o com o seu app de calendário, ou importe-o nele, para adicionar o lembrete.',
  event: 'Jogar o ShiftRummy de hoje',
};
