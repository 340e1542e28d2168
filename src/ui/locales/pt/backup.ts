import type { backup as english } from '../en/backup.ts';
import { number } from '../language.ts';

export const backup: typeof english = {
  why: 'Os seus jogos ficam só neste aparelho. Cabem todos num arquivo.',
  tablesLeftOut:
    'Uma mesa em vários celulares não entra no arquivo. Quando a partida termina, ela fica no backup do anfitrião.',
  export: 'Exportar backup',
  exportFailed: 'Não foi possível ler o armazenamento, por isso não há nada para exportar.',
  importWhy: 'Importar acrescenta ao que já existe. Pode repetir sem risco.',
  import: 'Importar backup',
  checking: 'Verificando cada jogo…',
  imported: (results, games) =>
    `Importado. Novos resultados: ${number(results)}. Novos jogos por terminar: ${number(games)}.`,
  faults: {
    'too-large': 'Este arquivo passa de 50 MB, grande demais para um backup.',
    'not-json':
      'Este arquivo está cortado, danificado ou não é JSON. Se um editor o salvou como UTF-16 (“Unicode”), salve-o de novo como UTF-8.',
    'not-a-backup': 'Este arquivo não é um backup do ShiftRummy.',
    newer: 'Este backup exige um ShiftRummy mais recente. Atualize e tente de novo.',
    altered: 'Este backup foi alterado depois de exportado.',
    'bad-field': 'Este backup está danificado aqui:',
    'bad-game': 'Este jogo do backup não pode ser reproduzido:',
    failed: 'A importação falhou. Talvez o aparelho esteja cheio ou o armazenamento não responda.',
  },
  unchanged: 'Nada foi alterado.',
  exportPartial:
    'Este backup é parcial. Não foi possível ler o armazenamento, por isso ele só tem os jogos feitos desde a falha. Guarde os backups anteriores.',
  report: {
    others: (count) => `Treinos terminados e jogos de amigos acrescentados: ${number(count)}.`,
    course: (count) => `Medalhas do curso adicionadas ou melhoradas: ${number(count)}.`,
    friends: (count) => `Amigos adicionados à liga: ${number(count)}.`,
    league: (count) => `Jogos adicionados à liga: ${number(count)}.`,
    advanced: (count) =>
      `Jogos que estavam mais adiantados no arquivo e foram atualizados: ${number(count)}.`,
    replaced: (count) =>
      `Resultados substituídos pelos do arquivo: ${number(count)}. Os daqui ficam de lado, abaixo.`,
    keptBeside: (count) =>
      `Jogos diferentes dos daqui: ${number(count)}. Os do arquivo ficam de lado, abaixo.`,
    alreadyAside: (count) =>
      `Itens postos de lado ou ilegíveis no arquivo: ${number(count)}. Eles aparecem abaixo.`,
    shortened: (count) => `Partidas em que um nome longo foi encurtado: ${number(count)}.`,
  },
  aside: 'Posto de lado',
  asideWhy: 'O que fica de lado não conta, mas é guardado e entra nos backups.',
  reasons: {
    replaced: 'Uma importação o substituiu.',
    imported: 'Importado, mas já havia outro jogo no lugar.',
    unsaved: 'Jogado enquanto o armazenamento falhava, com outro jogo guardado.',
    swapped: 'Outro jogo foi restaurado no lugar dele.',
    unreadable: 'Não foi possível ler.',
  },
  unknownRecord: 'Item desconhecido',
  friendsGame: 'Jogo de um amigo',
  doesNotReplay: 'Não pode ser reproduzido',
  restore: 'Restaurar',
  restoreTitle: 'Restaurar este jogo?',
  restoreWhy:
    'O jogo que estiver no lugar fica de lado com o resultado, e você pode trocar de volta. A série segue o jogo que fica.',
  restored: 'Restaurado',
  open: 'Abrir',
};
