import type { backup as english } from '../en/backup.ts';
import { number, plural } from '../language.ts';

export const backup: typeof english = {
  why: 'Os seus jogos ficam só neste aparelho. Cabem todos num arquivo.',
  export: 'Exportar backup',
  exportFailed: 'Não foi possível ler o armazenamento, por isso não há nada para exportar.',
  importWhy: 'Importar acrescenta ao que já existe. Pode repetir sem risco.',
  import: 'Importar backup',
  checking: 'Verificando cada jogo…',
  imported: (results, games) =>
    `Importado. Novos resultados: ${number(results)}. Novos jogos por terminar: ${number(games)}.`,
  aside: (count) =>
    plural(count, {
      one: '# item foi posto de lado. Ele entra nos backups.',
      other: '# itens foram postos de lado. Eles entram nos backups.',
    }),
  faults: {
    'too-large': 'Este arquivo passa de 50 MB, grande demais para um backup.',
    'not-json': 'Este arquivo está cortado, danificado ou não é JSON.',
    'not-a-backup': 'Este arquivo não é um backup do ShiftRummy.',
    newer: 'Este backup exige um ShiftRummy mais recente. Atualize e tente de novo.',
    altered: 'Este backup foi alterado depois de exportado.',
    'bad-field': 'Este backup está danificado aqui:',
    'bad-game': 'Este jogo do backup não pode ser reproduzido:',
    failed: 'A importação falhou. Talvez o aparelho esteja cheio.',
  },
  unchanged: 'Nada foi alterado.',
};
