import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  title: 'Mapa do talhão',
  summary: 'O talhão em números',
  test: 'Teste',
  least: 'Mínimo',
  middle: 'Mediana',
  most: 'Máximo',
  samples: plural('pt', '{{count}} amostra', '{{count}} amostras'),
  foundIn: 'Presente em {{found}} de {{tested}} amostras',
  highIn: 'alto em {{high}}',
  under: 'Menos de {{value}}',
  between: 'De {{least}} a menos de {{limit}}',
  from: '{{value}} ou mais',
  alike: 'Todos iguais',
  absent: 'Não detectado',
  present: 'Presente, sem quantidade nesta unidade',
  'method.kriging': 'Estimado entre as amostras por krigagem.',
  'method.idw': 'Estimado entre as amostras pelo inverso da distância.',
  'method.mean':
    'Não há superfície: as vizinhas de uma amostra não a preveem melhor do que a média do talhão.',
  'method.none': 'Não há superfície: são necessárias quantidades de {{count}} locais ou mais.',
  error: 'Seu erro típico é {{error}}, e o da média do talhão, {{meanError}}.',
  factor: 'um fator de {{value}}',
  weak: 'O ganho é pequeno, então o padrão pode ser acaso.',
  limits:
    'Um valor abaixo de um limite conta como a metade dele, e um acima de um limite, como o limite.',
  doubled: plural(
    'pt',
    '{{count}} local tem duas ou mais amostras. Todas são mantidas, e o mapa usa sua média.',
    '{{count}} locais têm duas ou mais amostras. Todas são mantidas, e o mapa usa sua média.',
  ),
} satisfies Translation<typeof en>;
