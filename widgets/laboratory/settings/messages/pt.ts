import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  letterhead: 'Timbre',
  letterheadHint:
    'Encabeça o que você publicar daqui em diante. Os laudos publicados mantêm o que tinham.',
  logo: 'Logotipo',
  chooseLogo: 'Escolher logotipo',
  removeLogo: 'Remover logotipo',
  name: 'Nome do laboratório',
  address: 'Endereço e contato',
  accreditation: 'Linha de acreditação',
  signatory: 'Signatário',
  signatoryHint: 'Se ficar vazio, é quem publica.',
  signatoryTitle: 'Cargo do signatário',
  note: 'Nota final',
  saveLetterhead: 'Salvar timbre',
  letterheadSaved: 'Timbre salvo',
  preview: 'Prévia',

  rules: 'Regras',
  secondPerson: 'Quem inseriu os valores de uma amostra não pode publicá-los',
  flags: 'Quando uma corrida gera alertas',
  flagsHint: 'Uma corrida mantém os valores vigentes na importação do arquivo.',
  minEfficiency: 'Eficiência mínima (%)',
  maxEfficiency: 'Eficiência máxima (%)',
  minR2: 'R² mínimo',
  minLevels: 'Mínimo de níveis de padrões',
  maxSpread: 'Máximo de ciclos entre réplicas',
  promises: 'Prazo prometido',
  promisesHint: 'Dias corridos do recebimento à medição publicada.',
  usualPromise: 'Qualquer outra amostra',
  saveRules: 'Salvar regras',
  rulesSaved: 'Regras salvas',
} satisfies Translation<typeof en>;
